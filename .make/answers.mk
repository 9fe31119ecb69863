# build/answers.json: the schemas of the API's answers, made from the pages' types.
build/answers.json: web/answers.mjs web/node_modules/.package-lock.json build/wire.stamp
	@echo "GEN $@"
	@node $<

-include build/answers.d
