# `make run` starts the tracker and `make test` checks it; both install what they need first.
# Each file under .make/ adds the targets of one job.
VERSION := 1.1.0
MAKEFLAGS += --no-builtin-rules --no-print-directory
JOBS ?= $(shell nproc)
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.DEFAULT_GOAL := all

.PHONY: all run clean
all:
	@.make/packages build
	@$(MAKE) -j$(JOBS) build/vega

run:
	@.make/packages build run
	@$(MAKE) -j$(JOBS) build/vega
	build/vega serve $(ARGS)

clean:
	rm -rf build

include .make/web.mk .make/server.mk
include $(filter-out .make/web.mk .make/server.mk,$(wildcard .make/*.mk))
