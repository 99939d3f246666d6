// Qt starts programs with a clone() that shares memory. The thread sanitizer takes that for a fork, and from then on
// believes that the parent is the child. So under it, a real fork stands in.
#ifdef __SANITIZE_THREAD__

#include <cstdarg>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" int clone(int (*run)(void*), void* /*stack*/, int flags, void* argument, ...) noexcept {
    std::va_list rest;
    va_start(rest, argument);
    int* processDescriptor = va_arg(rest, int*);
    va_end(rest);
    const auto child = int(syscall(SYS_clone, flags & ~CLONE_VM, nullptr, processDescriptor, nullptr, nullptr));
    if (child == 0)
        syscall(SYS_exit_group, run(argument));
    return child;
}

#endif
