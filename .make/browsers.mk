# `make browsers` tours every page in WebKit, Firefox and Chromium 102, which is Debian 12's Qt
# WebEngine. ENGINES="webkit firefox" picks some. The pictures go to build/browsers/.
.PHONY: browsers
browsers:
	@.make/packages build run test browsers
	@$(MAKE) -j$(JOBS) build/vega tests/node_modules/.package-lock.json
	@node --test-reporter=spec tests/browser/tour.mjs $(ENGINES)
