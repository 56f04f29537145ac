package juiz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.reflect.Field;
import java.util.Map;

/** The lines to and from the grader; see ../../protocol.ts. */
final class Channel {
  // Made beforehand: when it is needed, there may be no room for anything.
  private final byte[] outOfMemory = "{\"raised\":{\"cause\":\"memory\"}}\n".getBytes(UTF_8);
  private final BufferedReader requests;
  private final FileOutputStream replies;

  Channel() throws ReflectiveOperationException {
    requests = new BufferedReader(new InputStreamReader(new FileInputStream(descriptor(3)), UTF_8), 1 << 16);
    replies = new FileOutputStream(descriptor(4));
  }

  /** Null when the grader has gone. */
  Map<String, Object> receive() throws IOException {
    String line = requests.readLine();
    return line == null ? null : Json.parse(line);
  }

  void send(String reply) throws IOException {
    replies.write((reply + "\n").getBytes(UTF_8));
  }

  void sendOutOfMemory() throws IOException {
    replies.write(outOfMemory);
  }

  // Opening /dev/fd/3 would fail on a socket, which is what the portable sandbox passes.
  private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
    FileDescriptor descriptor = new FileDescriptor();
    Field field = FileDescriptor.class.getDeclaredField("fd");
    field.setAccessible(true);
    field.setInt(descriptor, number);
    return descriptor;
  }
}
