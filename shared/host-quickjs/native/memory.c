/*
 * The engine's allocator. It ends the process when memory runs out: QuickJS would throw instead, and a `catch`
 * that was meant for bad input could turn that into a wrong result.
 */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include "host.h"

static size_t limit = SIZE_MAX;
static const char *refusal = "error: out of memory\n";

void limit_memory(size_t bytes, const char *message) {
  limit = bytes;
  refusal = message;
}

static void *counted(JSMallocState *state, void *block) {
  state->malloc_size += malloc_usable_size(block) + 8;
  if (block && state->malloc_size <= limit) return block;
  fputs(refusal, stderr);
  _exit(1);
}

static void *allocate(JSMallocState *state, size_t size) { return counted(state, malloc(size)); }

static void release(JSMallocState *state, void *block) {
  if (!block) return;
  state->malloc_size -= malloc_usable_size(block) + 8;
  free(block);
}

static void *resize(JSMallocState *state, void *block, size_t size) {
  if (size == 0) return release(state, block), NULL;
  if (block) state->malloc_size -= malloc_usable_size(block) + 8;
  return counted(state, realloc(block, size));
}

static size_t size_of(const void *block) { return malloc_usable_size((void *)block); }

const JSMallocFunctions allocator = {allocate, release, resize, size_of};
