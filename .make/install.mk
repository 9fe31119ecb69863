# `make install` honours PREFIX and DESTDIR. `make deb` makes build/vega_VERSION_ARCH.deb.
PREFIX ?= /usr/local
INTO = $(DESTDIR)$(PREFIX)

.PHONY: install install-built uninstall deb dist rescue
install: all
	@$(MAKE) install-built

install-built: build/vega.1
	install -D -s build/vega "$(INTO)/bin/vega"
	install -D -m 644 build/vega.1 "$(INTO)/share/man/man1/vega.1"
	install -d "$(INTO)/lib/systemd/system" "$(INTO)/share/doc/vega"
	sed 's|@PREFIX@|$(PREFIX)|' .make/debian/vega.service >"$(INTO)/lib/systemd/system/vega.service"
	install -D -m 644 .make/debian/vega.sysusers "$(INTO)/lib/sysusers.d/vega.conf"
	cp -R README.md docs build/fonts/font-licences.txt "$(INTO)/share/doc/vega"
ifneq ($(OWN_H2O),)
	install -D -m 644 -t "$(INTO)/lib/vega" $(OWN_H2O)
	install -m 644 build/h2o/copyright "$(INTO)/share/doc/vega/h2o-licence.txt"
endif

uninstall:
	cd "$(INTO)" && rm -rf bin/vega share/man/man1/vega.1 lib/systemd/system/vega.service \
	  lib/sysusers.d/vega.conf lib/vega share/doc/vega

deb:
	@.make/packages deb
	@rm -rf build/deb
	@umask 022 && $(MAKE) install PREFIX=/usr DESTDIR=build/deb/debian/vega
	@.make/debian/pack $(VERSION)

build/vega.1: .make/manual build/vega
	@.make/manual build/vega >$@

# build/vega-VERSION-linux-ARCH.tar.gz, which needs nothing installed.
dist:
	@.make/packages build run
	@$(MAKE) -j$(JOBS) build/vega build/page-licences.txt
	@.make/dist/pack $(VERSION)

build/page-licences.txt: web/node_modules/.package-lock.json
	@set -e; for module in $$(npm ls --prefix web --omit=dev --all --parseable | sed -n 's|.*/web/node_modules/||p'); do \
	  printf '\n==== %s ====\n\n' "$$module"; cat "web/node_modules/$$module"/LICEN[CS]E*; done >$@

# Gives exports to a data folder that PostgreSQL 15 made, on a system that has lost that version.
rescue: all
	@.make/rescue $(if $(DATA),--data "$$DATA")

# Each proves a way of installing in clean chroots, as root: see tests/install/prove.
.PHONY: prove-install
prove-install:
	@tests/install/prove $(WAYS)

prove-%:
	@tests/install/prove $*
