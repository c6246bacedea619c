#include <stdio.h>
#include <string.h>
long memo[50][50];

long choose(int n, int k) {
    if (k == 0 || k == n)
        return 1;
    if (memo[n][k] != -1)
        return memo[n][k];
    return memo[n][k] = choose(n - 1, k - 1) + choose(n - 1, k);
}

int main(void) {
    memset(memo, -1, sizeof memo);
    printf("%ld\n", choose(7, 3));
}
