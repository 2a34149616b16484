import static java.lang.Math.*;
import java.util.Arrays;

public class Main {
LISTING
  public static void main(String[] args) {
    int[][] room = {{-2, -3, 3}, {-5, -10, 1}, {10, 30, -5}};
    System.out.println(CALL);
  }
}
