#include <stdio.h>
int marks[4][4] = {{7, 3, 9, 2}, {8, 5, 1, 6}, {4, 9, 3, 7}, {6, 2, 8, 1}};
int top[4];

int main(void) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (marks[i][j] > top[j])
                top[j] = marks[i][j];
    printf("%d\n", top[0]);
}
