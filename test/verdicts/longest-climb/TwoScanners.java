// expect: runtime-error line=7 mentions=manyScanners
import java.util.Scanner;

public class TwoScanners {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int first = new Scanner(System.in).nextInt();
    }
}
