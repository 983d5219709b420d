# The bindings beside their peers. LANGUAGES chooses, and BENCH_FLAGS=--write-docs rewrites the docs.

LANGUAGES ?= rust java python
ACCP := software.amazon.cryptools:AmazonCorrettoCryptoProvider:2.5.0:jar:linux-$(subst aarch64,aarch_64,$(LIB_ARCH))
BINDINGS_BENCH := scripts/bench/bindings
BINDINGS_BENCH_OUT := build/bench/bindings
# A baseline names the binding's library by its soname, and so shares the copy that is loaded.
LINK_BASELINE = $(CC) -O2 -fPIC -fno-plt -shared $(BINDINGS_BENCH)/baseline.c

.PHONY: bench-bindings bench-program-rust bench-program-java bench-program-python
bench-bindings: venv $(LANGUAGES:%=bench-program-%)
	@$(BIN)/python -m scripts.bench.bindings $(LANGUAGES) $(BENCH_FLAGS)

bench-program-rust:
	@scripts/setup bench
	$(RUN_CARGO) build --quiet --release --manifest-path $(BINDINGS_BENCH)/Cargo.toml

bench-program-java: jar $(BINDINGS_BENCH_OUT)/accp.jar
	$(LINK_BASELINE) $(JNI_C_FLAGS) $(BINDINGS_BENCH)/baseline_jni.c build/java/native/$(JNI_RESOURCE) \
	    -o $(BINDINGS_BENCH_OUT)/baseline-java.so
	javac -Xlint:all -Werror -cp build/ct25519.jar:$(BINDINGS_BENCH_OUT)/accp.jar \
	    -d $(BINDINGS_BENCH_OUT) $(BINDINGS_BENCH)/Bench.java

$(BINDINGS_BENCH_OUT)/accp.jar:
	$(RUN_MAVEN) --quiet org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
	    -Dartifact=$(ACCP) -DoutputDirectory=$(@D)
	mv $(@D)/AmazonCorretto*.jar $@

bench-program-python: venv python-library
	$(BIN)/pip install --quiet cryptography pynacl
	@mkdir -p $(BINDINGS_BENCH_OUT)
	$(LINK_BASELINE) -Iimpl/include build/libct25519.so -o $(BINDINGS_BENCH_OUT)/baseline-python.so
