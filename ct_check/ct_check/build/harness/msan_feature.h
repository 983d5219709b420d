/* Put before a program that marks its secrets only where it is built with MemorySanitizer. */
#pragma GCC system_header
#undef __has_feature
#define __has_feature(name) CT_CHECK_HAS_##name
#define CT_CHECK_HAS_memory_sanitizer 1
