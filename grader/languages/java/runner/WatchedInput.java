package juiz;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Standard input that notices a second Scanner or reader. Each of them reads into a buffer of its own. */
final class WatchedInput extends BufferedInputStream {
  private byte[] lastBuffer;
  private boolean hasGivenInput;
  private volatile boolean hasStarvedReader;

  WatchedInput(InputStream source) {
    super(source);
  }

  /** Whether a new reader got nothing, because an earlier one had taken the input or had closed it. */
  boolean hasStarvedReader() {
    return hasStarvedReader;
  }

  @Override
  public synchronized int read(byte[] buffer, int offset, int length) throws IOException {
    int count = -1;
    try {
      count = super.read(buffer, offset, length);
      return count;
    } finally {
      if (count < 0 && hasGivenInput && buffer != lastBuffer) hasStarvedReader = true;
      hasGivenInput |= count > 0;
      lastBuffer = buffer;
    }
  }
}
