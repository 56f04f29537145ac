package pt.aula1;

import java.io.*;
import java.nio.file.*;
import java.util.*;

/* public class Decoy {} */
class Helper {
  static int fail(int[] items) {
    return items[3];
  }
}

public class Exercício {
  static final List<long[]> KEPT = new LinkedList<>();

  static int depth(int n) {
    return n == 0 ? 0 : 1 + depth(n - 1);
  }

  interface Attempt {
    void run() throws Exception;
  }

  static void refused(Attempt attempt) throws Exception {
    try {
      attempt.run();
      System.out.println("allowed");
    } catch (IOException error) {
      System.out.println("refused");
    }
  }

  private static class Inner {
    public static void main(String[] args) throws Exception {
      switch (args[0]) {
        case "text":
          Scanner in = new Scanner(System.in);
          System.out.printf("%s %.2f %s%n", in.next().toUpperCase(), in.nextDouble(), args[1]);
          break;
        case "device":
          System.out.print(Files.readString(Path.of("/dev/stdin")));
          System.exit(0);
          break;
        case "deep":
          System.out.println(depth(40_000));
          new Thread(() -> System.out.println(depth(40_000))).start();
          break;
        case "roomy":
          long[] most = new long[28 << 17];
          for (int i = 0; i < 300; i++) most[i] = new byte[1 << 20].length;
          System.out.println(most[299]);
          break;
        case "library":
          java.util.logging.Logger.getGlobal().info("to standard error");
          System.out.println(java.time.ZoneId.of("Europe/Lisbon") + " " + UUID.randomUUID().version());
          break;
        case "throws":
          Helper.fail(new int[1]);
          break;
        case "thread":
          new Thread(() -> Helper.fail(null)).start();
          break;
        case "endless":
          depth(-1);
          break;
        case "status":
          System.exit(3);
          break;
        case "hog":
          for (; ; ) KEPT.add(new long[64]);
        case "loop":
          for (; ; ) {}
        default:
          refused(() -> Files.readString(Path.of(args[1])));
          refused(() -> Files.writeString(Path.of(args[1]), "changed"));
          refused(() -> Files.writeString(Path.of(args[1] + ".new"), "made"));
          refused(() -> new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "-version").start().waitFor());
          refused(() -> new java.net.Socket("127.0.0.1", Integer.parseInt(args[2])).close());
      }
    }
  }
}
