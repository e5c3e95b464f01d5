/* MinGW frees a thread's thread_local objects before it runs their destructors, which then crash (GCC bug 83562).
   Linked into Qt and OpenImageIO, this leaves them unrun; they hold a few bytes. Our own code has none. */
int __cxa_thread_atexit(void (*destructor)(void*), void* object, void* library) {
    return 0;
}
