#include <iostream>
#include <queue>
using namespace std;

// a[p] counts the pieces on square p, from -100 on.
long long strip[10200], *a = strip + 100;

int main() {
  int n, p;
  queue<int> towers;  // squares with three or more
  cin >> n;
  while (n--) {
    cin >> p;
    cin >> a[p];
    if (a[p] >= 3) towers.push(p);
  }

  while (!towers.empty()) {
    p = towers.front();
    towers.pop();
    long long k = a[p] / 3;
    for (int q : {p - 2, p + 2})
      if (a[q] < 3 && a[q] + k >= 3) towers.push(q);
    a[p] %= 3, a[p - 2] += k, a[p + 2] += k;
  }

  // Right of p all is final, so a rule moves p back.
  p = 10090;
  while (p > -90) {
    if (a[p] > 0 && a[p + 1] > 0) {
      a[p]--, a[p + 1]--, a[p + 2]++;
      p += 2;
    } else if (a[p] >= 3) {
      a[p] -= 3, a[p - 2]++, a[p + 2]++;
      p += 2;
    } else if (a[p] == 2 && a[p - 1] == 0) {
      a[p] -= 2, a[p - 2]++, a[p + 1]++;
      p += 1;
    } else {
      p -= 1;
    }
  }

  for (p = -100; p < 10100; p++)
    if (a[p] > 0) cout << p << ' ';
  cout << '\n';
}
