package juiz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The constant pool of a compiled class, which names every field and method that the class can use. */
final class ClassFile {
  private static final int COUNT_AT = 8;
  private static final byte TEXT = 1;
  private static final byte LONG = 5;
  private static final byte DOUBLE = 6;
  private static final byte CLASS = 7;
  private static final byte FIELD = 9;
  private static final byte INTERFACE_METHOD = 11;
  /** The bytes that follow a constant's tag, by that tag. A text has its own length too. */
  private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  private final ByteBuffer bytes;
  /** Where each constant starts. It is 0 for an index that is not in use. */
  private final int[] starts;
  private final List<Integer> members = new ArrayList<>();
  private final int end;

  ClassFile(byte[] compiled) {
    bytes = ByteBuffer.wrap(compiled);
    starts = new int[bytes.getChar(COUNT_AT)];
    int at = COUNT_AT + 2;
    for (int index = 1; index < starts.length; index++) {
      byte tag = bytes.get(at);
      starts[index] = at;
      if (tag >= FIELD && tag <= INTERFACE_METHOD) members.add(at);
      if (tag == LONG || tag == DOUBLE) index++;
      at += 1 + SIZES[tag] + (tag == TEXT ? bytes.getChar(at + 1) : 0);
    }
    end = at;
  }

  /** The fields and methods that it uses, each written as `java/lang/System.exit(I)V`. */
  List<String> usedMembers() {
    List<String> used = new ArrayList<>();
    for (int start : members) used.add(member(start));
    return used;
  }

  /** Whether it declares or mentions this name. */
  boolean hasText(String wanted) {
    for (int start : starts) if (start > 0 && bytes.get(start) == TEXT && text(start).equals(wanted)) return true;
    return false;
  }

  /** The same class, but taking this member from another owner. The owner's name is added at the pool's end. */
  byte[] redirecting(String member, String owner) {
    byte[] name = owner.getBytes(UTF_8);
    ByteBuffer copy = ByteBuffer.allocate(bytes.capacity() + name.length + 6);
    copy.put(bytes.array(), 0, end);
    copy.put(TEXT).putChar((char) name.length).put(name).put(CLASS).putChar((char) starts.length);
    copy.put(bytes.array(), end, bytes.capacity() - end);
    copy.putChar(COUNT_AT, (char) (starts.length + 2));
    for (int start : members) if (member(start).equals(member)) copy.putChar(start + 1, (char) (starts.length + 1));
    return copy.array();
  }

  private String member(int start) {
    int nameAndType = follow(start + 3);
    String owner = text(follow(follow(start + 1) + 1));
    String type = text(follow(nameAndType + 3));
    return owner + "." + text(follow(nameAndType + 1)) + (type.startsWith("(") ? type : ":" + type);
  }

  /** Where the constant starts whose index is written here. */
  private int follow(int at) {
    return starts[bytes.getChar(at)];
  }

  private String text(int start) {
    return new String(bytes.array(), start + 3, bytes.getChar(start + 1), UTF_8);
  }
}
