# `make torture` runs the fault tests at their full size, and prints their figures.
TORTURE ?= $(sort $(wildcard tests/faults/*.test.mjs))

.PHONY: torture
torture:
	@.make/packages build run test
	@$(MAKE) -j$(JOBS) build/vega build/asan/vega tests/node_modules/.package-lock.json
	@status=0; for file in $(TORTURE); do \
	  VEGA_TORTURE=1 timeout 3600 node --test-reporter=spec $$file || status=1; \
	done; exit $$status
