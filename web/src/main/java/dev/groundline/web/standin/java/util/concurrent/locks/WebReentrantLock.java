package dev.groundline.web.standin.java.util.concurrent.locks;

/** For Jackson. A page has one thread. */
public final class WebReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
