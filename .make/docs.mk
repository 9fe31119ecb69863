# `make docs` writes docs/commands*.md and docs/openapi.json from the server's tables.
.PHONY: docs
docs:
	@.make/packages build run
	@$(MAKE) -j$(JOBS) build/vega
	@node tests/docs/reference.mjs
