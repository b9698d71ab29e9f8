#include <quickjs.h>

/* memory.c */
extern const JSMallocFunctions allocator;
void limit_memory(size_t bytes, const char *refusal);

/* system.c */
JSValue new_system(JSContext *ctx, int argc, char **argv);
