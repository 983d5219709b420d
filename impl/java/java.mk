# Builds build/ct25519.jar. Maven calls back for the native library. Needs impl/library.mk.

MAVEN ?= mvn
JDK ?= $(or $(JAVA_HOME),$(patsubst %/bin/javac,%,$(realpath $(shell command -v javac))))
JNI_SOURCE := impl/java/src/main/c/jni.c
JNI_C_FLAGS = -std=gnu11 -Wall -Wextra -Iimpl/include -isystem "$(JDK)/include" -isystem "$(JDK)/include/linux"
JNI_RESOURCE := ct25519/linux-$(LIB_ARCH)/libct25519-jni.so
RUN_MAVEN = MAVEN_OPTS="-XX:TieredStopAtLevel=1 $$MAVEN_OPTS" $(MAVEN) --batch-mode --no-transfer-progress

.PHONY: jar java-library
jar: build/ct25519.jar

build/ct25519.jar: $(LIB_OBJECTS) $(shell find impl/java -type f)
	@scripts/setup java
	$(RUN_MAVEN) --quiet --file impl/java/pom.xml -Dmaven.test.skip package
	@touch $@

java-library: build/java/native/$(JNI_RESOURCE)

# It exports the C interface as well, so that ct-check can check the very file in the jar.
build/java/native/$(JNI_RESOURCE): $(JNI_SOURCE) $(LIB_OBJECTS) impl/java/java.mk
	@mkdir -p $(@D)
	$(CC) $(JNI_C_FLAGS) $(CPPFLAGS) $(CFLAGS) -gdwarf-4 -fPIC -fno-plt $(LIB_FLAGS_$(LIB_ARCH)) -shared \
	    $(JNI_SOURCE) $(LIB_OBJECTS) -Wl,-soname,$(@F),-z,now,-z,relro,-z,noexecstack,-Bsymbolic-functions \
	    $(LDFLAGS) -o $@
