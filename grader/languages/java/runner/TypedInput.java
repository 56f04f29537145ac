package juiz;

import java.io.InputStream;
import java.util.Iterator;
import java.util.List;

/** An input that arrives a piece at a time, each when the program waits for it, as the sandbox's keyboard does. */
final class TypedInput extends InputStream {
  private final byte[] text;
  private final Iterator<Number> pieceEnds;
  private final Runnable onWait;
  private int position;
  private int arrived;
  private boolean hasEnded;

  TypedInput(byte[] text, List<Number> pieceEnds, Runnable onWait) {
    this.text = text;
    this.pieceEnds = pieceEnds.iterator();
    this.onWait = onWait;
  }

  @Override
  public int available() {
    return arrived - position;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) {
    if (available() == 0 && !hasEnded) {
      onWait.run();
      hasEnded = !pieceEnds.hasNext();
      if (!hasEnded) arrived = pieceEnds.next().intValue();
    }
    if (hasEnded) return -1;
    int count = Math.min(length, available());
    System.arraycopy(text, position, buffer, offset, count);
    position += count;
    return count;
  }
}
