# `make screenshots` renews docs/images: each script in tests/screenshots/ takes one guide's.
SCREENSHOTS ?= $(sort $(wildcard tests/screenshots/*.mjs))

.PHONY: screenshots
screenshots:
	@.make/packages build run test
	@$(MAKE) -j$(JOBS) build/vega tests/node_modules/.package-lock.json
	@for script in $(SCREENSHOTS); do echo "SHOT $$script"; node $$script || exit 1; done
