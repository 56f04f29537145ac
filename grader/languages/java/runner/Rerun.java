package juiz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One of many runs of a whole program in a JVM; see ../../reruns.ts. Each has classes, and so static fields, of its own.
 * This object is the run's standard output.
 */
final class Rerun extends OutputStream implements Runnable {
  static Rerun current;

  private static final Locale LOCALE = Locale.getDefault();
  private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
  /** The program may close this, so it is shielded. What is written to it must cost what it would in a real run. */
  private static final OutputStream STDERR =
      new FileOutputStream(FileDescriptor.err) {
        @Override
        public void close() {}
      };
  private static final String DECLINED = "{\"isDeclined\":true}";

  private final List<Long> printedAtWaits = new ArrayList<>();
  private long printed;
  private Integer status;

  /** Runs the program, and gives the reply. */
  static String answer(Map<String, Object> request) {
    current = new Rerun();
    return RerunLoader.hasRefused ? DECLINED : current.runProgram(request);
  }

  private String runProgram(Map<String, Object> request) {
    Map<String, Object> run = Json.map(request.get("rerun"));
    WatchedInput input = new WatchedInput(inputOf(run));
    Locale.setDefault(LOCALE);
    System.setIn(input);
    System.setOut(asTheJvmDoes(this));
    System.setErr(asTheJvmDoes(STDERR));
    String raised = "";
    try {
      String[] args = Json.<String>list(run.get("args")).toArray(new String[0]);
      Program.start(new RerunLoader(Json.list(request.get("load"))).classes(), args);
    } catch (Throwable error) {
      if (Errors.isOutOfMemory(error)) return DECLINED;
      if (end(1)) raised = "," + Program.describe(error, input);
    }
    end(0);
    if (RerunLoader.hasRefused) return DECLINED;
    return "{\"status\":" + status + ",\"printedAtWaits\":" + printedAtWaits + raised + "}";
  }

  private static PrintStream asTheJvmDoes(OutputStream stream) {
    return new PrintStream(new BufferedOutputStream(stream, 128), true, UTF_8);
  }

  private InputStream inputOf(Map<String, Object> run) {
    byte[] text = Base64.getDecoder().decode((String) run.get("stdin"));
    if (!run.containsKey("pieceEnds")) return new ByteArrayInputStream(text);
    return new TypedInput(text, Json.list(run.get("pieceEnds")), this);
  }

  /** Sets the exit status, and tells whether it was the first to do so. */
  boolean end(int code) {
    if (status != null) return false;
    status = code & 0xff;
    return true;
  }

  /** Notes that the program waits for input. */
  @Override
  public void run() {
    if (status == null) printedAtWaits.add(printed);
  }

  @Override
  public void write(int one) throws IOException {
    write(new byte[] {(byte) one}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (status != null) return;
    STDOUT.write(bytes, offset, length);
    printed += length;
  }
}
