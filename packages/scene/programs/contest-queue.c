/* The size and the maze are read in, from row 1 of a large array. The queue is two arrays. */
#include <stdio.h>

int n, m, a[51][51], book[51][51];
int qx[2501], qy[2501], from[2501];

int main(void) {
    int next[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int head = 1, tail = 1, flag = 0;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
    qx[tail] = 1;
    qy[tail] = 1;
    tail++;
    book[1][1] = 1;
    while (head < tail && !flag) {
        for (int k = 0; k < 4; k++) {
            int tx = qx[head] + next[k][0], ty = qy[head] + next[k][1];
            if (tx < 1 || tx > n || ty < 1 || ty > m) continue;
            if (a[tx][ty] == 0 && book[tx][ty] == 0) {
                book[tx][ty] = 1;
                qx[tail] = tx;
                qy[tail] = ty;
                from[tail] = head;
                tail++;
            }
            if (tx == n && ty == m) {
                flag = 1;
                break;
            }
        }
        head++;
    }
    for (int k = tail - 1; k > 0; k = from[k]) printf("(%d,%d)", qx[k], qy[k]);
    return 0;
}
