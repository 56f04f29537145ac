import java.io.*;
import java.util.*;

/** Does what its first argument says. */
public class Reruns {
  static int runs;
  static final Scanner IN = new Scanner(System.in);

  public static void main(String[] args) throws Exception {
    System.out.printf("%d %.1f%n", ++runs, 1.5);
    switch (args[0]) {
      case "asks":
        for (System.out.print("n? "); IN.hasNextInt(); System.out.print("n? ")) System.out.println(2 * IN.nextInt());
        break;
      case "locale":
        Locale.setDefault(Locale.GERMANY);
        break;
      case "closes":
        IN.close();
        System.out.close();
        System.out.println("lost");
        break;
      case "exits":
        try {
          System.exit(Integer.parseInt(args[1]));
        } catch (Throwable error) {
          System.out.println("caught");
        } finally {
          System.out.println("finally");
        }
        break;
      case "throws":
        IN.nextInt();
        new Scanner(System.in).nextInt();
        break;
      default:
        new PrintWriter(System.out).print("lost");
    }
  }
}

class Meddles {
  public static void main(String[] args) {
    System.out.println(System.setProperty("seen", "yes"));
  }
}

class Writes {
  public static void main(String[] args) throws IOException {
    new PrintWriter("note.txt").close();
    System.out.println("written");
  }
}
