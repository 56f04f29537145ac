package juiz;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;

/** Runs a whole program as the `java` command would, and reports an exception that nothing catches. */
public final class Program extends Thread implements Thread.UncaughtExceptionHandler {
  /** From this version, `main` need not be static or have a parameter. */
  private static final int LOOSE_MAIN = 25;

  private final Channel channel = new Channel();
  private final Runtime runtime = Runtime.getRuntime();
  private final WatchedInput input = new WatchedInput(new FileInputStream(FileDescriptor.in));
  private final String[] args;
  // This is given back when the program has filled the heap, because even ending takes a little memory.
  private byte[] reserve = new byte[1 << 18];

  private Program(String[] args) throws ReflectiveOperationException {
    super(null, null, "main", Submission.STACK_BYTES);
    this.args = args;
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    Program program = new Program(args);
    Thread.setDefaultUncaughtExceptionHandler(program);
    program.start();
  }

  @Override
  public void run() {
    try {
      System.setIn(input);
      channel.send("{}");
      Map<String, Object> request = channel.receive();
      for (; request.containsKey("rerun"); request = channel.receive()) channel.send(Rerun.answer(request));
      start(new Submission(Json.list(request.get("load"))).classes(), args);
    } catch (Throwable error) {
      uncaughtException(this, error);
    }
  }

  @Override
  public synchronized void uncaughtException(Thread thread, Throwable error) {
    reserve = null;
    try {
      if (Errors.isOutOfMemory(error)) channel.sendOutOfMemory();
      else channel.send("{" + describe(error, input) + "}");
    } catch (IOException graderGone) {
      // The exit status still tells of the failure.
    } finally {
      runtime.halt(1);
    }
  }

  static String describe(Throwable error, WatchedInput input) {
    return Errors.describe(error, Map.of(), input.hasStarvedReader() ? "manyReaders" : "");
  }

  static void start(List<Class<?>> classes, String[] args) throws ReflectiveOperationException {
    for (Class<?> type : classes) {
      Method main = mainOf(type);
      if (main == null) continue;
      main.setAccessible(true);
      Object receiver = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        receiver = constructor.newInstance();
      }
      main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
      return;
    }
    throw new NoSuchMethodError("main");
  }

  private static Method mainOf(Class<?> type) {
    Method loose = null;
    for (Method method : type.getDeclaredMethods()) {
      if (!method.getName().equals("main")) continue;
      boolean takesArgs = method.getParameterCount() == 1 && method.getParameterTypes()[0] == String[].class;
      if (takesArgs && Modifier.isStatic(method.getModifiers())) return method;
      if (takesArgs || (method.getParameterCount() == 0 && loose == null)) loose = method;
    }
    return loose != null && Runtime.version().feature() >= LOOSE_MAIN ? loose : null;
  }
}
