import java.math.BigInteger;
import java.util.*;
import java.util.stream.*;

class Point {
  int row;
  int col;

  Point(int row, int col) {
    this.row = row;
    this.col = col;
  }
}

class Stack {
  private final Deque<Integer> items = new ArrayDeque<>();
  int size;

  void push(int item) {
    items.push(item);
    size++;
  }

  int pop() {
    if (size == 0) throw new ArrayIndexOutOfBoundsException();
    size--;
    return items.pop();
  }

  public String toString() {
    return items.toString();
  }
}

public class Types {
  static int calls;

  public static void main(String[] args) {
    throw new Error("never called");
  }

  static List<List<Long>> lists(ArrayList<List<Long>> x) { return x; }
  static double[] floats(double[] x) { return x; }
  static char[][] chars(char[][] x) { return x; }
  static BigInteger big(BigInteger x) { return x; }
  static Integer[] maybe(Integer[] x) { return x; }
  static Map<String, Set<List<Integer>>> nested(Map<String, Set<List<Integer>>> x) { return x; }
  static Object[] mixed(Object[] x) { return x; }
  static Object any(Object x) { return x; }
  static Point point(Point x) { return x; }
  String snake_case(String x) { return x; }
  static int overloaded(char[][] x) { return -1; }
  static int overloaded(String[] x) { return x.length; }
  static Iterator<Integer> naturals() { return Stream.iterate(0, n -> n + 1).iterator(); }
  static void sort(int[] x) { Arrays.sort(x); }
  static int parse(String x) { return Integer.parseInt(x); }

  static void greet() {
    System.out.printf("olá %.1f %d%n", 0.5, ++calls);
    Locale.setDefault(Locale.GERMANY);
    System.out.close();
  }
}
