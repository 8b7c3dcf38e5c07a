#include <iostream>
using namespace std;

int main() {
  int n;
  cin >> n;
  if (n == 2) {  // no picture is too far
    cout << "3 4\n5 2 3\n";
    return 0;
  }

  // Phase 1: Shrink the grid. Row i, column j is
  // i + j - 2 moves away, so n moves may not reach it.
  cout << n;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++)
      if (i + j > n + 2)
        cout << ' ' << (i - 1) * n + j;
  cout << '\n';

  // Phase 2: Peel off the layers. A layer is all the
  // pictures with the same i + j. An odd k changes
  // the finger's colour, so it leaves the outer layer.
  int k = n + 1 + n % 2;  // the next odd number
  for (int sum = n + 2; sum > 2; sum--) {
    cout << k;
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= n; j++)
        if (i + j == sum)
          cout << ' ' << (i - 1) * n + j;
    cout << '\n';
    k += 2;
  }
}
