# build/wire/GAME.ts: the server's tables as TypeScript, which pages import as "wire/GAME".
build/describe: build/obj/.make/describe.o build/core.a
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CORE_LIBS) -o $@

# Left untouched by a change of the rules that changes no table.
build/rulesets.json: build/describe
	@$< >$@.new && { cmp -s $@.new $@ || cp $@.new $@; }

build/wire.stamp: web/lib/wire.mjs build/rulesets.json web/node_modules/.package-lock.json
	@node $<
	@touch $@
