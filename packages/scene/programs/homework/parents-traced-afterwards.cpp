#include<iostream>
#include<queue>
#include<cstring>
using namespace std;
typedef pair<int,int> PII;
const int N=5;
int g[N][N];
PII pre[N][N];
bool st[N][N];
void print(PII p){
    if(p.first||p.second) print(pre[p.first][p.second]);
    cout<<"("<<p.first<<", "<<p.second<<")"<<endl;
}
int main(){
    for(int i=0;i<N;i++)for(int j=0;j<N;j++)cin>>g[i][j];
    memset(st,0,sizeof st);
    int dx[]={-1,0,1,0},dy[]={0,1,0,-1};
    queue<PII> q;
    q.push({0,0});st[0][0]=true;
    while(q.size()){
        auto t=q.front();q.pop();
        for(int i=0;i<4;i++){
            int a=t.first+dx[i],b=t.second+dy[i];
            if(a<0||a>=N||b<0||b>=N||g[a][b]||st[a][b])continue;
            st[a][b]=true;
            pre[a][b]=t;
            q.push({a,b});
        }
    }
    print(make_pair(4,4));
}
