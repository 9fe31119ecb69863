# `make fuzz` runs each libFuzzer target of tests/fuzz for FUZZ_SECONDS; `make fuzz-NAME` runs one.
# A finding is left in build/fuzz/, and `build/fuzz/NAME FILE` shows it again.
FUZZ_SECONDS ?= 600
FUZZERS := $(filter-out fuzz seeds,$(basename $(notdir $(wildcard tests/fuzz/*.c))))
# Unlike gcc, clang does not define the macro by which arenas know to fence their allocations.
FUZZING := $(SANITIZE) -fsanitize=fuzzer-no-link -D__SANITIZE_ADDRESS__
FUZZ_SHARED := $(patsubst %.c,build/fuzz/obj/%.o,tests/fuzz/fuzz.c server/store/archive.c \
  server/net/websocket.c $(wildcard tests/unit/support/monkey*.c)) build/fuzz/core.a
# The input of `play` is dice, which no comparison can steer. Tracing them took a third of its time.
PLAYING := $(FUZZING) -O2 -fno-sanitize-coverage=trace-cmp
PLAY_OBJECTS := $(patsubst %.c,build/dice/obj/%.o,tests/fuzz/play.c tests/fuzz/fuzz.c \
  $(wildcard tests/unit/support/monkey*.c)) build/dice/core.a
FUZZ_LINK = clang $(SANITIZE) $^ $(CORE_LIBS) -lwslay -o $@

$(eval $(call variant,build/fuzz,FUZZING))
$(eval $(call variant,build/dice,PLAYING))
build/fuzz/obj/%.o build/dice/obj/%.o: CC := clang
# Tracing these files' comparisons took a third of the time, and none of them steers an input.
$(patsubst %,build/fuzz/obj/server/%.o,base/arena base/value base/patch rules/common/slots): \
  FUZZING += -fno-sanitize-coverage=trace-cmp

.PHONY: fuzz
fuzz:
	@.make/packages build fuzz
	@$(MAKE) -j$(JOBS) $(FUZZERS:%=fuzz-%)

$(filter-out %/play,$(FUZZERS:%=build/fuzz/%)): build/fuzz/%: build/fuzz/obj/tests/fuzz/%.o \
  $(FUZZ_SHARED)
	@$(FUZZ_LINK) -fsanitize=fuzzer

build/fuzz/play: $(PLAY_OBJECTS)
	@mkdir -p $(@D)
	@$(FUZZ_LINK) -fsanitize=fuzzer -Wl,--wrap=strcmp

build/fuzz/seeds: build/fuzz/obj/tests/fuzz/seeds.o $(FUZZ_SHARED)
	@$(FUZZ_LINK)

# The dictionary holds every short name that the sources quote.
build/fuzz/words: build/fuzz/seeds
	@mkdir -p $(FUZZERS:%=build/fuzz/corpus/%)
	@$< build/fuzz/corpus
	@cp tests/fixtures/roster.csv build/fuzz/corpus/roster
	@grep -ohE '"[a-z_]{2,24}"' $(CORE_SOURCES) | sort -u >$@

fuzz-%: build/fuzz/% build/fuzz/words
	@ASAN_OPTIONS=quarantine_size_mb=32 \
	  $< build/fuzz/corpus/$* -dict=build/fuzz/words -max_total_time=$(FUZZ_SECONDS) -timeout=60 \
	  $(if $(filter play,$*),-max_len=40 -entropic=0,-max_len=30000) \
	  -rss_limit_mb=2048 -artifact_prefix=$<- >$<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log), with no finding"
