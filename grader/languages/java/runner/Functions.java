package juiz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeSet;

/** Loads a student's classes and answers calls to their methods; see ../../protocol.ts. */
public final class Functions extends Thread {
  private final Channel channel = new Channel();
  private final Properties properties = (Properties) System.getProperties().clone();
  private final Locale locale = Locale.getDefault();
  private final Map<String, Call> calls = new HashMap<>();

  private Functions() throws ReflectiveOperationException {
    // The thread gets a group of its own, which the student's threads then join.
    super(new ThreadGroup("submission"), null, "main", Submission.STACK_BYTES);
  }

  public static void main(String[] args) throws ReflectiveOperationException {
    new Functions().start();
  }

  @Override
  public void run() {
    try {
      channel.send("{}");
      for (; ; Thread.interrupted()) serve();
    } catch (IOException graderGone) {
      // Nobody is left to tell.
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private void serve() throws IOException {
    try {
      Map<String, Object> request = channel.receive();
      String reply = request.containsKey("load") ? load(request) : calls.get(request.get("call")).answer(request);
      System.out.flush();
      channel.send(reply);
    } catch (IOException graderGone) {
      throw graderGone;
    } catch (Throwable error) {
      if (Errors.isOutOfMemory(error)) channel.stayOutOfMemory();
      else channel.send("{" + Errors.describe(error, Map.of()) + "}");
    }
  }

  private String load(Map<String, Object> request) throws ClassNotFoundException {
    calls.clear();
    if (getThreadGroup().activeCount() > 1) return "{\"stale\":true}";
    restoreGlobals();
    Submission submission = new Submission(Json.list(request.get("load")));
    List<Class<?>> classes = submission.classes();
    Map<String, Object> aliases = Json.map(request.get("aliases"));
    for (Map<String, Object> function : Json.<Map<String, Object>>list(request.get("functions"))) {
      boolean isClass = function.containsKey("methods");
      List<Executable> candidates =
          isClass ? Members.constructors(classes, function) : Members.methods(classes, function);
      if (candidates.isEmpty()) continue;
      Class.forName(candidates.get(0).getDeclaringClass().getName(), true, submission);
      calls.put((String) function.get("name"), new Call(function, candidates, classes, aliases));
    }
    StringBuilder out = Json.quoteAll(new StringBuilder("{\"found\":"), calls.keySet());
    return Json.quoteAll(out.append(",\"defined\":"), defined(classes)).append('}').toString();
  }

  private static List<String> defined(List<Class<?>> classes) {
    Set<String> methods = new TreeSet<>();
    List<String> names = new ArrayList<>();
    for (Class<?> type : classes) {
      for (Method method : type.getDeclaredMethods()) if (!method.isSynthetic()) methods.add(method.getName());
      names.add(type.getSimpleName());
    }
    methods.remove("main");
    names.addAll(0, methods);
    return names;
  }

  /** Resets what a new class loader does not renew. */
  private void restoreGlobals() {
    System.setOut(unclosable(FileDescriptor.out));
    System.setErr(unclosable(FileDescriptor.err));
    System.setIn(InputStream.nullInputStream());
    System.setProperties((Properties) properties.clone());
    Locale.setDefault(locale);
    TimeZone.setDefault(null);
  }

  private static PrintStream unclosable(FileDescriptor descriptor) {
    return new PrintStream(new FileOutputStream(descriptor), false, UTF_8) {
      @Override
      public void close() {
        flush();
      }
    };
  }
}
