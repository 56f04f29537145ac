package juiz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Map;

/** The lines to and from the grader; see ../../protocol.ts. */
final class Channel {
  // This reply is made beforehand, because when it is needed there may be no room for anything.
  private final byte[] outOfMemory = "{\"raised\":{\"cause\":\"memory\"}}\n".getBytes(UTF_8);
  private final byte[] buffer = new byte[1 << 16];
  private final FileInputStream requests;
  private final FileOutputStream replies;
  private boolean isMidLine;

  Channel() throws ReflectiveOperationException {
    requests = new FileInputStream(descriptor(3));
    replies = new FileOutputStream(descriptor(4));
    // The test is run once now, because code that runs for the first time loads classes, which takes memory.
    Errors.isOutOfMemory(new OutOfMemoryError("Java heap space"));
  }

  Map<String, Object> receive() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    do line.write(buffer, 0, read());
    while (isMidLine);
    return Json.parse(line.toString(UTF_8));
  }

  void send(String reply) throws IOException {
    replies.write((reply + "\n").getBytes(UTF_8));
  }

  void sendOutOfMemory() throws IOException {
    while (isMidLine) read();
    replies.write(outOfMemory);
  }

  /** The heap may stay full, so this is the answer to every request until the grader starts another process. */
  void stayOutOfMemory() throws IOException {
    for (; ; read()) sendOutOfMemory();
  }

  // No request is sent before the last one has been answered, so a line can end only where a read does.
  private int read() throws IOException {
    int count = requests.read(buffer);
    if (count < 0) throw new EOFException();
    isMidLine = buffer[count - 1] != '\n';
    return count;
  }

  // A descriptor is made from its number, because opening /dev/fd/3 fails on the portable sandbox's socket.
  private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
    FileDescriptor descriptor = new FileDescriptor();
    Field field = FileDescriptor.class.getDeclaredField("fd");
    field.setAccessible(true);
    field.setInt(descriptor, number);
    return descriptor;
  }
}
