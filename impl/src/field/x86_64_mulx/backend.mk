# x86_64_avx2 for Intel's wide cores: its own scalar arithmetic, which also runs single ladders.
BACKENDS_x86_64 += x86_64_mulx
BACKEND_FLAGS_x86_64_mulx := -mbmi2 -mavx2 -DCT25519_FOUR_LANES -DOWN_BASE_MULTIPLY
BACKEND_SOURCES_x86_64_mulx := impl/src/field/x86_64_avx2/base_multiply.c \
    impl/src/field/x86_64_avx2/ladder_group.c
