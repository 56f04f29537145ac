package juiz;

import java.util.Set;

/**
 * The parts of Java's library that leave nothing behind for a later run in the same JVM. They start no thread, touch no
 * file and change no setting, but for the locale, which Rerun restores. Whatever is not listed is taken to be harmful.
 */
final class Harmless {
  private static final Set<String> PACKAGES =
      words(
          "java/math java/nio/charset java/text java/time java/time/format java/time/temporal java/lang/runtime",
          "java/util java/util/concurrent/atomic java/util/function java/util/regex java/util/stream");
  private static final Set<String> IN_LANG =
      words(
          "Appendable AutoCloseable Boolean Byte CharSequence Character Comparable Double Enum Float Integer Iterable",
          "Long Math Number Object Record Runnable Short StrictMath String StringBuffer StringBuilder Throwable");
  private static final Set<String> IN_IO =
      words(
          "BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayOutputStream Closeable",
          "DataInputStream InputStream InputStreamReader OutputStream OutputStreamWriter PrintStream PrintWriter Reader",
          "StreamTokenizer StringReader StringWriter Writer");
  private static final Set<String> MEMBERS =
      words(
          "System.in System.out System.err System.exit System.arraycopy System.currentTimeMillis System.nanoTime",
          "System.getProperty System.lineSeparator Class.getName Class.getSimpleName Class.desiredAssertionStatus",
          "LambdaMetafactory.metafactory LambdaMetafactory.altMetafactory");
  /** These are in the packages above, and are harmful all the same. */
  private static final Set<String> EXCEPTED =
      words("Timer TimeZone SimpleTimeZone ResourceBundle ListResourceBundle ServiceLoader StreamSupport");
  /** Given a text, the constructors of these open a file of that name. */
  private static final Set<String> OPENERS = words("Formatter PrintStream PrintWriter");

  /** `member` is written as in `ClassFile.usedMembers`, and is not one of the program's own. */
  static boolean includes(String member) {
    int dot = member.indexOf('.');
    int slash = member.lastIndexOf('/', dot);
    String place = member.substring(0, Math.max(slash, 0));
    String type = member.substring(slash + 1, dot);
    String rest = member.substring(dot + 1);
    if (EXCEPTED.contains(type) || rest.startsWith("parallel")) return false;
    if (OPENERS.contains(type) && rest.startsWith("<init>(Ljava/lang/String;")) return false;
    if (PACKAGES.contains(place)) return true;
    boolean isThrown = type.endsWith("Exception") || type.endsWith("Error");
    if (place.equals("java/io")) return isThrown || IN_IO.contains(type);
    if (!place.equals("java/lang") && !place.equals("java/lang/invoke")) return false;
    String name = rest.substring(0, rest.indexOf(rest.contains("(") ? '(' : ':'));
    return isThrown || IN_LANG.contains(type) || MEMBERS.contains(type + "." + name);
  }

  private static Set<String> words(String... lines) {
    return Set.of(String.join(" ", lines).split(" "));
  }
}
