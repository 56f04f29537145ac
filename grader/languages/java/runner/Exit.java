package juiz;

/** Stands in for `System.exit` in a JVM that must live on. */
public final class Exit {
  /** Ends the run. The program may catch what is thrown, but nothing that it does from now on is seen. */
  public static void exit(int status) {
    Rerun.current.end(status);
    throw new Error("exit");
  }
}
