/* What the host's TypeScript needs of Linux. ../src/system.ts describes each call. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include "host.h"

#define CALL(name) static JSValue name(JSContext *ctx, JSValueConst self, int argc, JSValueConst *argv)
#define CHUNK_BYTES (1 << 16)

__asm__(".pushsection .rodata\nnotices: .incbin \"" NOTICES_FILE "\"\n.byte 0\n.popsection");
extern const char notices[] __attribute__((visibility("hidden")));
/* libquickjs.a has it, but installs no header for it. */
int unicode_from_utf8(const uint8_t *bytes, int most, const uint8_t **next);

static const char *code_of(int number) {
#define CODE(name) if (number == name) return #name;
  CODE(EACCES) CODE(EBADF) CODE(EDQUOT) CODE(EFBIG) CODE(EIO) CODE(EISDIR) CODE(ELOOP) CODE(ENAMETOOLONG)
  CODE(ENOENT) CODE(ENOSPC) CODE(ENOTDIR) CODE(ENXIO) CODE(EPERM) CODE(EPIPE) CODE(EROFS)
  return "";
}

static JSValue throw_errno(JSContext *ctx, int number) {
  JSValue error = JS_NewError(ctx);
  JS_SetPropertyStr(ctx, error, "code", JS_NewString(ctx, code_of(number)));
  JS_SetPropertyStr(ctx, error, "message", JS_NewString(ctx, strerror(number)));
  return JS_Throw(ctx, error);
}

/* Fills `path`. A name with a NUL in it must not stand for the file that its first part names. */
static int get_path(JSContext *ctx, JSValueConst value, char path[PATH_MAX]) {
  size_t length;
  const char *text = JS_ToCStringLen(ctx, &length, value);
  int fault = !text || strlen(text) != length ? ENOENT : length >= PATH_MAX ? ENAMETOOLONG : 0;
  if (!fault) strcpy(path, text);
  JS_FreeCString(ctx, text);
  return (errno = fault) == 0;
}

/* A pipe that another program made non-blocking answers EAGAIN until its other end catches up. */
static int may_retry(int fd, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  poll(&(struct pollfd){.fd = fd, .events = event}, 1, -1);
  return 1;
}

static void free_bytes(JSRuntime *runtime, void *unused, void *bytes) { js_free_rt(runtime, bytes); }

static JSValue read_up_to(JSContext *ctx, int fd, size_t most) {
  struct stat status;
  if (fstat(fd, &status) < 0) return throw_errno(ctx, errno);
  if ((size_t)status.st_size > most) return JS_UNDEFINED;
  size_t room = status.st_size + CHUNK_BYTES, total = 0;
  uint8_t *bytes = js_malloc(ctx, room);
  ssize_t count;
  do {
    if (total == room) bytes = js_realloc(ctx, bytes, room = room > most / 2 ? most + 1 : room * 2);
    count = read(fd, bytes + total, room - total);
    if (count > 0) total += count;
  } while (total <= most && (count > 0 || (count < 0 && may_retry(fd, POLLIN))));
  if (count == 0) return JS_NewArrayBuffer(ctx, bytes, total, free_bytes, NULL, 0);
  JSValue result = count < 0 ? throw_errno(ctx, errno) : JS_UNDEFINED;
  js_free(ctx, bytes);
  return result;
}

CALL(system_read) {
  char path[PATH_MAX];
  uint64_t most;
  if (JS_ToIndex(ctx, &most, argv[1])) return JS_EXCEPTION;
  if (JS_IsNumber(argv[0])) return read_up_to(ctx, STDIN_FILENO, most);
  int fd = get_path(ctx, argv[0], path) ? open(path, O_RDONLY) : -1;
  if (fd < 0) return throw_errno(ctx, errno);
  JSValue bytes = read_up_to(ctx, fd, most);
  close(fd);
  return bytes;
}

CALL(system_write) {
  int fd, fault = 0;
  size_t length, done = 0;
  const char *text = JS_ToInt32(ctx, &fd, argv[0]) ? NULL : JS_ToCStringLen(ctx, &length, argv[1]);
  if (!text) return JS_EXCEPTION;
  while (done < length && !fault) {
    ssize_t count = write(fd, text + done, length - done);
    if (count >= 0) done += count;
    else if (!may_retry(fd, POLLOUT)) fault = errno;
  }
  JS_FreeCString(ctx, text);
  return fault ? throw_errno(ctx, fault) : JS_UNDEFINED;
}

CALL(system_stat) {
  char path[PATH_MAX];
  struct stat status;
  if (JS_IsNumber(argv[0]) ? fstat(STDIN_FILENO, &status) : !get_path(ctx, argv[0], path) || stat(path, &status))
    return JS_UNDEFINED;
  mode_t mode = status.st_mode;
  const char *type = S_ISREG(mode) ? "file" : S_ISDIR(mode) ? "folder" : S_ISCHR(mode) ? "device" : "other";
  JSValue result = JS_NewObject(ctx);
  JS_SetPropertyStr(ctx, result, "type", JS_NewString(ctx, type));
  JS_SetPropertyStr(ctx, result, "size", JS_NewInt64(ctx, status.st_size));
  return result;
}

CALL(system_realpath) {
  char path[PATH_MAX], resolved[PATH_MAX];
  return get_path(ctx, argv[0], path) && realpath(path, resolved) ? JS_NewString(ctx, resolved) : JS_UNDEFINED;
}

CALL(system_utf8) {
  size_t size;
  const uint8_t *bytes = JS_GetArrayBuffer(ctx, &size, argv[0]);
  if (!bytes) return JS_EXCEPTION;
  for (const uint8_t *at = bytes, *end = bytes + size; at < end;) {
    int point = *at < 0x80 ? *at++ : unicode_from_utf8(at, end - at, &at);
    if (point < 0 || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF)) return JS_UNDEFINED;
  }
  /* With the BOM in it, a text of ASCII would take two bytes a character. */
  size_t mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  return JS_NewStringLen(ctx, (const char *)bytes + mark, size - mark);
}

CALL(system_variable) {
  const char *name = JS_ToCString(ctx, argv[0]), *value = name ? getenv(name) : NULL;
  JS_FreeCString(ctx, name);
  return value ? JS_NewString(ctx, value) : JS_UNDEFINED;
}

CALL(system_machine_bytes) { return JS_NewInt64(ctx, (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)); }

CALL(system_limit_memory) {
  uint64_t bytes;
  const char *refusal = JS_ToIndex(ctx, &bytes, argv[0]) ? NULL : JS_ToCString(ctx, argv[1]);
  if (!refusal) return JS_EXCEPTION;
  limit_memory(bytes, refusal);
  return JS_UNDEFINED;
}

CALL(system_notices) { return JS_NewString(ctx, notices); }

/* Freeing the heap first would only take time. */
CALL(system_exit) {
  int code = 1;
  JS_ToInt32(ctx, &code, argv[0]);
  _exit(code);
}

static const JSCFunctionListEntry calls[] = {
    JS_CFUNC_DEF("read", 2, system_read),
    JS_CFUNC_DEF("write", 2, system_write),
    JS_CFUNC_DEF("stat", 1, system_stat),
    JS_CFUNC_DEF("realpath", 1, system_realpath),
    JS_CFUNC_DEF("utf8", 1, system_utf8),
    JS_CFUNC_DEF("variable", 1, system_variable),
    JS_CFUNC_DEF("machineBytes", 0, system_machine_bytes),
    JS_CFUNC_DEF("limitMemory", 2, system_limit_memory),
    JS_CFUNC_DEF("notices", 0, system_notices),
    JS_CFUNC_DEF("exit", 1, system_exit),
};

JSValue new_system(JSContext *ctx, int argc, char **argv) {
  JSValue system = JS_NewObject(ctx), args = JS_NewArray(ctx);
  for (int index = 1; index < argc; index++) JS_SetPropertyUint32(ctx, args, index - 1, JS_NewString(ctx, argv[index]));
  JS_SetPropertyStr(ctx, system, "args", args);
  JS_SetPropertyFunctionList(ctx, system, calls, sizeof calls / sizeof *calls);
  return system;
}
