#include <iostream>
#include <vector>
using namespace std;

void mergeHalves(vector<int>& items, int low, int mid, int high) {
    vector<int> left(items.begin() + low, items.begin() + mid + 1);
    vector<int> right(items.begin() + mid + 1, items.begin() + high + 1);
    size_t i = 0, j = 0;
    for (int k = low; k <= high; k++) {
        if (j == right.size() || (i < left.size() && left[i] <= right[j]))
            items[k] = left[i++];
        else
            items[k] = right[j++];
    }
}

void mergeSort(vector<int>& items, int low, int high) {
    if (low >= high) return;
    int mid = low + (high - low) / 2;
    mergeSort(items, low, mid);
    mergeSort(items, mid + 1, high);
    mergeHalves(items, low, mid, high);
}

int main() {
    vector<int> scores = {38, 27, 43, 3, 9, 82, 10};
    mergeSort(scores, 0, scores.size() - 1);
    for (int s : scores) cout << s << ' ';
    cout << endl;
}
