# `make install` honours PREFIX and DESTDIR. `make deb` makes build/vega_VERSION_ARCH.deb.
PREFIX ?= /usr/local
INTO = $(DESTDIR)$(PREFIX)

.PHONY: install uninstall deb
install: all
	@$(MAKE) build/vega.1
	install -D -s build/vega "$(INTO)/bin/vega"
	install -D -m 644 build/vega.1 "$(INTO)/share/man/man1/vega.1"
	install -d "$(INTO)/lib/systemd/system" "$(INTO)/share/doc/vega"
	sed 's|@PREFIX@|$(PREFIX)|' .make/debian/vega.service >"$(INTO)/lib/systemd/system/vega.service"
	install -D -m 644 .make/debian/vega.sysusers "$(INTO)/lib/sysusers.d/vega.conf"
	cp -R README.md docs build/fonts/font-licences.txt "$(INTO)/share/doc/vega"

uninstall:
	cd "$(INTO)" && rm -rf bin/vega share/man/man1/vega.1 lib/systemd/system/vega.service \
	  lib/sysusers.d/vega.conf share/doc/vega

deb:
	@.make/packages deb
	@rm -rf build/deb
	@umask 022 && $(MAKE) install PREFIX=/usr DESTDIR=build/deb/debian/vega
	@.make/debian/pack $(VERSION)

build/vega.1: .make/manual build/vega
	@.make/manual build/vega >$@

# Proves the README's commands, the package and the Dockerfile's steps in clean chroots. As root.
.PHONY: prove-install
prove-install:
	@.make/packages chroot
	@tests/install/prove $(WAYS)
