package juiz;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** The student's classes. Each loader has static fields of its own, and none sees the runner. */
class Submission extends ClassLoader {
  static final String NAME = "submission";
  /** The size of the stack of the thread that runs the student's code. */
  static final long STACK_BYTES = 64L << 20;

  private final List<String> names;

  Submission(List<String> names) {
    super(NAME, getPlatformClassLoader());
    this.names = names;
    Thread.currentThread().setContextClassLoader(this);
  }

  /** The classes, in the order of the names. None is initialised. */
  List<Class<?>> classes() throws ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : names) classes.add(loadClass(name));
    return classes;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = compiled(name);
    return defineClass(name, bytes, 0, bytes.length);
  }

  byte[] compiled(String name) throws ClassNotFoundException {
    try (InputStream file = new FileInputStream(pathOf(name))) {
      return file.readAllBytes();
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }

  static String pathOf(String className) {
    return "classes/" + className.replace('.', '/') + ".class";
  }
}
