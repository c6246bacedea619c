#include <stdio.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

int main(void) {
  time_t leapDay = 951827696, now, start = time(&now);
  struct tm date = *gmtime(&leapDay);
  char text[100];
  printf("%d %d %d %d %s", date.tm_year, date.tm_mon, date.tm_wday, date.tm_yday, asctime(&date));
  strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S %a %A %b %B %j %y %I%p %%", &date);
  puts(text);
  printf("%zu ", strftime(text, sizeof text, "%F %T|%x %X|%c|%e", &date));
  printf("%s %zu\n", text, strftime(text + 90, 4, "%Y", &date));

  date.tm_mday += 366;
  time_t later = mktime(&date);
  printf("%d %d %.0f %s", date.tm_mon, date.tm_mday, difftime(later, leapDay), ctime(&later));
  printf("%d %ld\n", localtime(&later)->tm_hour, (long)CLOCKS_PER_SEC);

  struct timeval before, after;
  clock_t ticks = clock();
  gettimeofday(&before, NULL);
  usleep(2000);
  gettimeofday(&after, NULL);
  long slept = (after.tv_sec - before.tv_sec) * 1000000 + after.tv_usec - before.tv_usec;
  printf("%d %d %d %d\n", start == now, time(NULL) >= start, clock() >= ticks, slept >= 2000);
  return 0;
}
