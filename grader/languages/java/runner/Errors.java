package juiz;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Describes what a student's code threw. */
final class Errors {
  private static final int MOST_FRAMES = 100;
  private static final int MOST_CAUSES = 10;
  private static final int MOST_CHARACTERS = 1000;

  /** What the student declared is not what the problem asks for. */
  static class WrongSignature extends RuntimeException {
    WrongSignature(String found) {
      super(found, null, false, false);
    }
  }

  /** Whether an allocation failed. It works even when the heap is full. */
  static boolean isOutOfMemory(Throwable error) {
    for (int depth = 0; error != null && depth < MOST_CAUSES; depth++, error = error.getCause()) {
      if (error instanceof OutOfMemoryError) return !isThrownByStudent(error);
    }
    return false;
  }

  /** Whether the student's code threw it, as for a full stack. The JVM's own are known by their messages. */
  private static boolean isThrownByStudent(Throwable error) {
    try {
      String message = String.valueOf(error.getMessage());
      if (message.startsWith("Java heap space") || message.startsWith("Requested array size")) return false;
      StackTraceElement[] frames = error.getStackTrace();
      return frames.length > 0 && Submission.NAME.equals(frames[0].getClassLoaderName());
    } catch (OutOfMemoryError again) {
      return false;
    }
  }

  /** Its class and those above it, then the names that problems give them. */
  static List<String> names(Throwable thrown, Map<String, Object> aliases) {
    List<String> names = new ArrayList<>();
    for (Class<?> type = unwrap(thrown).getClass(); type != Object.class; type = type.getSuperclass()) {
      if (!type.isAnonymousClass()) names.add(type.getSimpleName());
    }
    for (Map.Entry<String, Object> alias : aliases.entrySet()) {
      if (names.contains(alias.getValue())) names.add(alias.getKey());
    }
    return names;
  }

  /** The member of a reply that tells of it. */
  static String describe(Throwable thrown, Map<String, Object> aliases) {
    return describe(thrown, aliases, "");
  }

  /** Likewise, with a `RunnerCause` of ../../protocol.ts. */
  static String describe(Throwable thrown, Map<String, Object> aliases, String cause) {
    Throwable error = unwrap(thrown);
    if (error instanceof WrongSignature) return Json.quote(new StringBuilder("\"unfit\":"), message(error)).toString();
    StringBuilder out = Json.quoteAll(new StringBuilder("\"raised\":{\"names\":"), names(error, aliases));
    Json.quote(out.append(",\"cause\":"), cause);
    Json.quote(out.append(",\"message\":"), message(error)).append(",\"frames\":[");
    List<StackTraceElement> frames = new ArrayList<>();
    for (StackTraceElement frame : error.getStackTrace()) {
      if (Submission.NAME.equals(frame.getClassLoaderName()) && frames.size() < MOST_FRAMES) frames.add(0, frame);
    }
    for (StackTraceElement frame : frames) {
      Json.separate(out).append('[').append(frame.getLineNumber()).append(",0,");
      Json.quote(out, methodName(frame)).append(',');
      Json.quote(out, frame.getClassName()).append(']');
    }
    return out.append("]}").toString();
  }

  private static Throwable unwrap(Throwable error) {
    boolean wraps = error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
    return wraps && error.getCause() != null ? unwrap(error.getCause()) : error;
  }

  private static String message(Throwable error) {
    try {
      String message = error.getMessage();
      return message == null ? "" : message.substring(0, Math.min(message.length(), MOST_CHARACTERS));
    } catch (RuntimeException | StackOverflowError fromTheirOwnMethod) {
      return "";
    }
  }

  private static String methodName(StackTraceElement frame) {
    String name = frame.getMethodName();
    if (name.equals("<init>")) return frame.getClassName().replaceAll(".*[.$]", "");
    return name.equals("<clinit>") ? "" : name.replaceAll("^lambda\\$|\\$\\d+$", "");
  }
}
