package juiz;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads and writes JSON, which the JDK cannot. It reads only what the grader writes: well formed, with no spaces. */
final class Json {
  private final String text;
  private int at;

  private Json(String text) {
    this.text = text;
  }

  static Map<String, Object> parse(String line) {
    return map(new Json(line).value());
  }

  @SuppressWarnings("unchecked")
  static Map<String, Object> map(Object parsed) {
    return (Map<String, Object>) parsed;
  }

  @SuppressWarnings("unchecked")
  static Collection<Object> collection(Object made) {
    return (Collection<Object>) made;
  }

  @SuppressWarnings("unchecked")
  static <T> List<T> list(Object parsed) {
    return parsed == null ? List.of() : (List<T>) parsed;
  }

  /** Writes a string in ASCII, so that half a surrogate pair survives too. */
  static StringBuilder quote(StringBuilder out, CharSequence text) {
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') out.append('\\').append(c);
      else if (c >= ' ' && c <= '~') out.append(c);
      else out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
    }
    return out.append('"');
  }

  static StringBuilder quoteAll(StringBuilder out, Iterable<String> texts) {
    out.append('[');
    for (String text : texts) quote(separate(out), text);
    return out.append(']');
  }

  /** Writes a comma, unless a list or an object has just begun. */
  static StringBuilder separate(StringBuilder out) {
    char last = out.charAt(out.length() - 1);
    return last == '[' || last == '{' ? out : out.append(',');
  }

  private Object value() {
    if (skip('"')) return string();
    if (skip('[')) {
      List<Object> items = new ArrayList<>();
      for (; !skip(']'); skip(',')) items.add(value());
      return items;
    }
    if (!skip('{')) return scalar();
    Map<String, Object> members = new HashMap<>();
    for (; !skip('}'); skip(',')) {
      String key = (String) value();
      skip(':');
      members.put(key, value());
    }
    return members;
  }

  private Object scalar() {
    int start = at;
    boolean isWhole = true;
    for (char c; (c = text.charAt(at)) != ',' && c != ']' && c != '}'; at++) isWhole &= c != '.' && c != 'e';
    char first = text.charAt(start);
    if (first == 'n') return null;
    if (first == 't' || first == 'f') return first == 't';
    if (isWhole) return Long.parseLong(text, start, at, 10);
    return Double.parseDouble(text.substring(start, at));
  }

  private String string() {
    StringBuilder out = new StringBuilder();
    for (char c; (c = text.charAt(at++)) != '"'; ) out.append(c == '\\' ? escaped() : c);
    return out.toString();
  }

  private char escaped() {
    char c = text.charAt(at++);
    if (c == 'u') return (char) Integer.parseInt(text, at, at += 4, 16);
    int known = "bfnrt".indexOf(c);
    return known < 0 ? c : "\b\f\n\r\t".charAt(known);
  }

  private boolean skip(char c) {
    if (text.charAt(at) != c) return false;
    at++;
    return true;
  }
}
