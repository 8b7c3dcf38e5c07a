#include <iostream>
#include <queue>
using namespace std;

// The input uses squares 0 to 10000. No piece gets
// as far as 100 squares beyond either end.
const int LOW = -100, HIGH = 10100;
// a[p] counts the pieces on square p.
long long strip[HIGH - LOW + 1], *a = strip - LOW;

int main() {
  int n, p;
  queue<int> towers;  // squares with three or more
  cin >> n;
  while (n--) {
    cin >> p;
    cin >> a[p];
    if (a[p] >= 3) towers.push(p);
  }

  // Phase 1: Lower the towers.
  while (!towers.empty()) {
    p = towers.front();
    towers.pop();
    long long k = a[p] / 3;
    for (int q : {p - 2, p + 2})
      if (a[q] < 3 && a[q] + k >= 3) towers.push(q);
    // Three, used k times at once.
    a[p] %= 3, a[p - 2] += k, a[p + 2] += k;
  }

  // Phase 2: Tidy up, from right to left. All is
  // final to the right of p, so after each rule p
  // goes back to the rightmost new piece.
  p = HIGH - 2;  // a rule reaches two squares away
  while (p >= LOW + 2) {
    if (a[p] > 0 && a[p + 1] > 0) {  // Merge
      a[p]--, a[p + 1]--, a[p + 2]++;
      p += 2;
    } else if (a[p] >= 3) {  // Three
      a[p] -= 3, a[p - 2]++, a[p + 2]++;
      p += 2;
    } else if (a[p] == 2 && a[p - 1] == 0) {
      // Split. If p - 1 had a piece, we would move
      // on, and Merge would take one of the two.
      a[p] -= 2, a[p - 2]++, a[p + 1]++;
      p += 1;
    } else {
      p -= 1;
    }
  }

  for (p = LOW; p <= HIGH; p++)
    if (a[p] > 0) cout << p << ' ';
  cout << '\n';
}
