/* Runs the one function that compile.sh links in, with the object of system.c as its only way out. */
#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
#include "host.h"

extern const uint32_t function_code_size;
extern const uint8_t function_code[];

/* Holds more calls than Node's stack does, whatever `ulimit -s` says. Pages cost nothing until they are used. */
#define STACK_BYTES (32 << 20)
#define STACK_MARGIN (1 << 20)
/* Counting references frees nearly everything, so a smaller heap is not worth a search for cycles. */
#define FIRST_COLLECTION_BYTES (128 << 20)

static int argument_count;
static char **arguments;

static void *run(void *unused) {
  JSRuntime *runtime = JS_NewRuntime2(&allocator, NULL);
  JS_SetMaxStackSize(runtime, STACK_BYTES - STACK_MARGIN);
  JS_SetGCThreshold(runtime, FIRST_COLLECTION_BYTES);
  JSContext *ctx = JS_NewContext(runtime);
  JS_SetPropertyStr(ctx, JS_GetGlobalObject(ctx), "krmFleetSystem", new_system(ctx, argument_count, arguments));

  JSValue code = JS_ReadObject(ctx, function_code, function_code_size, JS_READ_OBJ_BYTECODE);
  /* This becomes NULL when no job is left. */
  JSContext *job_ctx;
  if (!JS_IsException(code) && !JS_IsException(JS_EvalFunction(ctx, code)))
    while (JS_ExecutePendingJob(runtime, &job_ctx) > 0) continue;

  /* The script ends the process itself, so it threw while it loaded, or waits for what can never come. */
  const char *reason = JS_HasException(ctx) ? JS_ToCString(ctx, JS_GetException(ctx)) : NULL;
  fprintf(stderr, "error: internal error, nothing was changed; please report it: %s\n",
          reason ? reason : "the function never finished");
  return unused;
}

int main(int argc, char **argv) {
  argument_count = argc;
  arguments = argv;
  /* A write that fails is then an error to report, not the end of the process. */
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  /* Otherwise the first file that is opened would take the place of a closed standard stream. */
  for (int fd = 0; fd <= 2; fd++)
    if (fcntl(fd, F_GETFD) < 0) open("/dev/null", O_RDWR);

  /* The one thread that works needs no heap of its own, which would reserve 64 MB at a time. */
  mallopt(M_ARENA_MAX, 1);
  pthread_attr_t attributes;
  pthread_t thread;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  if (pthread_create(&thread, &attributes, run, NULL) == 0) pthread_join(thread, NULL);
  else fputs("error: cannot start a thread; give this process more memory, or allow it more processes\n", stderr);
  return 1;
}
