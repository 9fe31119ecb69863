# The pages, bundled into build/web/ to be compiled into the server.
WEB_SOURCES := $(shell find web -name node_modules -prune -o -type f -print)

%/node_modules/.package-lock.json: %/package-lock.json
	npm ci --prefix $* --no-audit --no-fund --loglevel=error

build/fonts/font-licences.txt: web/lib/fonts.mjs web/node_modules/.package-lock.json
	@node $<

build/web.stamp: .make/pages build/fonts/font-licences.txt build/wire.stamp $(WEB_SOURCES)
	@echo "WEB build/web"
	@.make/pages
	@touch $@
