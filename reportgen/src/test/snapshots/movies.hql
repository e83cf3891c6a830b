-- The reports of movies from 2024-10-27 to 2024-10-27.
-- Written by reportgen compile. Run it with beeline -f.

-- Hive 3 and Hive 4 each refuse the settings that only the other has.
SET hive.conf.validation=false;

-- Visits are formed from sorted rows, and these would drop or merge the sort.
SET hive.remove.orderby.in.subquery=false;
SET hive.optimize.reducededuplication=false;
SET hive.cbo.enable=false;

-- Each of these can lose or mix up rows on some version of Hive.
SET hive.vectorized.execution.ptf.enabled=false;
SET hive.optimize.cte.materialize.threshold=-1;
SET hive.optimize.shared.work=false;
SET hive.optimize.topnkey=false;
SET hive.optimize.ppd.windowing=false;
SET hive.mapjoin.hybridgrace.hashtable=false;
SET hive.tez.dynamic.semijoin.reduction=false;

-- Answers come from the files, never from statistics or a cache.
SET hive.compute.query.using.stats=false;
SET hive.optimize.metadataonly=false;
SET hive.query.results.cache.enabled=false;
SET hive.stats.column.autogather=false;

-- Logs may lie in subfolders, and beside folders that are no partitions.
SET mapreduce.input.fileinputformat.input.dir.recursive=true;
SET hive.msck.path.validation=ignore;

-- A metastore on Derby cannot add a thousand partitions at once.
SET hive.msck.repair.batch.size=100;

-- One statement writes many days and periods.
SET hive.exec.dynamic.partition=true;
SET hive.exec.dynamic.partition.mode=nonstrict;
SET hive.exec.max.dynamic.partitions=1000000;
SET hive.exec.max.dynamic.partitions.pernode=1000000;
SET hive.exec.max.created.files=10000000;
SET hive.error.on.empty.partition=false;

-- Expressions that convert times use UTC, whatever zone the server is in.
SET hive.local.time.zone=UTC;

-- Unless this is set, Tez gets the limit of MapReduce: 120, too few for a dozen stages.
SET tez.counters.max=10000;

-- After a spill, the pipelined sorter can cut its buffer into tiny pieces and run out of memory.
SET tez.runtime.sorter.class=LEGACY;

-- The default, a tree, takes a third of the time that writing prepared days does.
SET orc.dictionary.implementation=hash;

-- Strict mode would refuse a join with a table of one row.
SET hive.mapred.mode=nonstrict;

-- The SerDe and the functions.
ADD JAR hdfs:///apps/hitcube-hive.jar;
CREATE TEMPORARY FUNCTION categorize AS 'dev.hitcube.udf.CategorizeUdf';
CREATE TEMPORARY FUNCTION lookup AS 'dev.hitcube.udf.LookupUdf';
CREATE TEMPORARY FUNCTION period_start AS 'dev.hitcube.udf.PeriodStartUdf';
CREATE TEMPORARY FUNCTION epoch_millis AS 'dev.hitcube.udf.EpochMillisUdf';
CREATE TEMPORARY FUNCTION funnel AS 'dev.hitcube.udf.visit.FunnelFunction';
CREATE TEMPORARY FUNCTION hitcube_visits AS 'dev.hitcube.udf.visit.VisitsFunction';
CREATE TEMPORARY FUNCTION hitcube_pack AS 'dev.hitcube.udf.visit.PackFunction';
CREATE TEMPORARY FUNCTION hitcube_unpack AS 'dev.hitcube.udf.visit.UnpackFunction';
CREATE TEMPORARY FUNCTION hitcube_tally AS 'dev.hitcube.udf.visit.TallyFunction';
CREATE TEMPORARY FUNCTION hitcube_ratio AS 'dev.hitcube.udf.visit.RatioFunction';
CREATE TEMPORARY FUNCTION hitcube_claim AS 'dev.hitcube.udf.catalog.ClaimFunction';
CREATE TEMPORARY FUNCTION hitcube_folders AS 'dev.hitcube.udf.catalog.FoldersFunction';
CREATE TEMPORARY FUNCTION hitcube_require AS 'dev.hitcube.udf.catalog.RequireFunction';

-- Stop before anything changes, if a table is not what this script expects.
SELECT
  hitcube_claim('movies.hitcube_state', 'movies', 1, '') AS hitcube_state,
  hitcube_claim('movies.hit', 'movies', 1, '') AS hit,
  hitcube_claim('movies.prepared_days', 'movies', 1, '') AS prepared_days,
  hitcube_claim('movies.visit', 'movies', 1, '') AS visit,
  hitcube_claim('movies.rejected', 'movies', 1, '') AS rejected,
  hitcube_claim('movies.prepared_script', 'movies', 1, '') AS prepared_script,
  hitcube_claim('movies.usage', 'movies', 1, 'grouped_by string, doing string, hits bigint, visitors bigint, visits bigint, avg_duration double, complete boolean') AS usage,
  hitcube_claim('movies.films', 'movies', 1, 'grouped_by string, genre string, title string, starts bigint, visitors bigint, finishes_per_start double, stars double, complete boolean') AS films,
  hitcube_claim('movies.watching', 'movies', 1, 'step int, name string, visits bigint, conversion double, complete boolean') AS watching;
CREATE DATABASE IF NOT EXISTS movies;

-- Marks the database as that of this project, and remembers how many lines each day had for a script.
CREATE EXTERNAL TABLE IF NOT EXISTS movies.hitcube_state (`day` STRING, line_count BIGINT)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'movies',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Stop if Hive would miss a log file, and note the times of the first and the last folder.
DROP TABLE IF EXISTS movies.hitcube_listing;
CREATE TEMPORARY TABLE movies.hitcube_listing STORED AS ORC AS
WITH
listed AS (
  SELECT str_to_map(hitcube_folders('hdfs:///logs', '')) AS folders)
SELECT
  CAST(folders['first_ends'] AS BIGINT) AS first_ends,
  CAST(folders['last_starts'] AS BIGINT) AS last_starts
FROM listed;

-- The logs, as a table.
DROP TABLE IF EXISTS movies.hit;
CREATE EXTERNAL TABLE movies.hit (
  custid BIGINT,
  movieid INT,
  rating INT,
  `time` STRING,
  activity INT,
  hitcube_malformed STRING)
ROW FORMAT SERDE 'dev.hitcube.serde.JsonSerDe'
WITH SERDEPROPERTIES (
  'malformed.column' = 'hitcube_malformed',
  'bad.values' = 'null',
  'damaged.files' = 'fail')
STORED AS INPUTFORMAT 'dev.hitcube.serde.JsonLinesInputFormat'
  OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'
LOCATION 'hdfs:///logs'
TBLPROPERTIES (
  'hitcube.project' = 'movies',
  'hitcube.format' = '1',
  'hitcube.definition' = '000000000000',
  'external.table.purge' = 'false',
  'discover.partitions' = 'false');

-- Rejected lines, under the UTC day and hour of their folder.
CREATE EXTERNAL TABLE IF NOT EXISTS movies.rejected (reason STRING, file STRING, line STRING)
PARTITIONED BY (`day` STRING, `hour` STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'movies',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');
ALTER TABLE movies.rejected DROP IF EXISTS
  PARTITION (`day` = 'undated', `hour` >= 'all', `hour` <= 'all');

-- Prepared days: each hit with its visit, and what the reports read.
DROP TABLE IF EXISTS movies.prepared_script;
CREATE EXTERNAL TABLE IF NOT EXISTS movies.prepared_script (
  visitor STRING,
  site STRING,
  time_ms BIGINT,
  is_pageview BOOLEAN,
  visit_id BIGINT,
  visit_number INT,
  visit_duration_ms BIGINT,
  visit_hits BIGINT,
  visit_pageviews BIGINT,
  hit_number BIGINT,
  dim_doing STRING COMMENT '66683d3767d5',
  dim_genre STRING COMMENT '7d3b62a28edb',
  dim_title STRING COMMENT 'f0ca837624dc',
  filter_films BOOLEAN COMMENT 'b6732dc65ac6',
  where_starts BOOLEAN COMMENT '7338a9c83517',
  where_finishes BOOLEAN COMMENT '7b4bbcfe39b0',
  value_stars DECIMAL(38,6) COMMENT '7da72a7c9c20',
  step_1 BOOLEAN COMMENT '5f1aa9c3b3d2',
  step_4 BOOLEAN COMMENT 'e6895e39fa19')
PARTITIONED BY (`day` STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'movies',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- What became of the lines of each folder.
DROP TABLE IF EXISTS movies.hitcube_counts;
CREATE TEMPORARY TABLE movies.hitcube_counts (
  folder_ms BIGINT,
  `day` STRING,
  fate STRING,
  line_count BIGINT,
  first_ms BIGINT,
  last_ms BIGINT,
  log_file STRING)
STORED AS ORC;
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;

-- Read the logs once, for all reports.
WITH
-- The columns that the project uses.
logged AS (
  SELECT
    `time` AS raw_time,
    custid AS raw_custid,
    activity AS raw_activity,
    movieid AS raw_movieid,
    rating AS raw_rating,
    hitcube_malformed AS malformed,
    INPUT__FILE__NAME AS log_file,
    0L AS folder_ms
  FROM movies.hit),
-- Dimensions.
labelled_1 AS (
  SELECT
    *,
    nullif(categorize(CAST(raw_activity AS STRING), '{"groups":[{"Rating":"1"},{"Finishing":"2"},{"Starting":"4"},{"Browsing":"5"},{"Signing in":"8"},{"Signing out":"9"}]}'), '') AS dim_doing,
    nullif(lookup(CAST(raw_movieid AS STRING), 'hdfs:///apps/data/titles.csv', 'genre'), '') AS dim_genre,
    nullif(lookup(CAST(raw_movieid AS STRING), 'hdfs:///apps/data/titles.csv', 'title'), '') AS dim_title
  FROM logged),
timed AS (
  SELECT *, epoch_millis(raw_time, 'yyyy-MM-dd:HH:mm:ss', 'UTC') AS time_ms
  FROM labelled_1),
dated AS (
  SELECT *, period_start(time_ms DIV 1000, 'day', 'UTC') AS `day`
  FROM timed),
-- No line is left out here, so that every one is counted.
judged AS (
  SELECT
    *,
    CASE
      WHEN malformed IS NOT NULL THEN 'malformed'
      WHEN time_ms IS NULL OR time_ms < 0 OR time_ms > 32503679999999L THEN 'no usable time'
      WHEN NOT (`day` BETWEEN '2024-10-01' AND '2024-10-31') THEN 'other day'
      ELSE 'kept'
    END AS fate
  FROM dated),
hits AS (
  SELECT
    if(fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file'), NULL, `day`) AS `day`,
    time_ms, folder_ms, fate,
    if(fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file'), log_file, NULL) AS log_file,
    if(fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file'), substr(coalesce(malformed, concat('time: ', coalesce(raw_time, 'none'))), 1, 10000), NULL) AS line,
    if(fate = 'kept', nullif(CAST(raw_custid AS STRING), ''), NULL) AS visitor,
    CAST(NULL AS STRING) AS site,
    TRUE AS is_pageview,
    dim_doing = 'Browsing' AS step_1,
    dim_doing,
    dim_doing = 'Starting' AS where_starts,
    dim_doing = 'Finishing' AS where_finishes,
    dim_genre,
    CAST(raw_rating AS DECIMAL(38,6)) AS value_stars,
    raw_movieid IS NOT NULL AS filter_films,
    dim_doing = 'Rating' AS step_4,
    dim_title
  FROM judged),
-- The content of a row breaks the last ties, so that every run sorts alike.
sorted AS (
  SELECT *
  FROM hits
  DISTRIBUTE BY visitor, `day`, if(visitor IS NULL, time_ms, 0L)
  SORT BY
    visitor ASC NULLS FIRST, `day` ASC NULLS FIRST, site ASC NULLS FIRST, time_ms ASC NULLS FIRST,
    is_pageview ASC NULLS FIRST, step_1 ASC NULLS FIRST, dim_doing ASC NULLS FIRST,
    where_starts ASC NULLS FIRST, where_finishes ASC NULLS FIRST, dim_genre ASC NULLS FIRST,
    value_stars ASC NULLS FIRST, filter_films ASC NULLS FIRST, step_4 ASC NULLS FIRST,
    dim_title ASC NULLS FIRST),
-- A visit ends at local midnight, and at a gap that is longer than the timeout.
visited AS (
  SELECT
    hitcube_visits(
      1800000L, '', visitor, `day`, site, time_ms, is_pageview, step_1, dim_doing, where_starts,
      where_finishes, dim_genre, value_stars, filter_films, step_4, dim_title, folder_ms, fate, log_file,
      line)
    AS (
      visitor, `day`, site, time_ms, is_pageview, step_1, dim_doing, where_starts, where_finishes,
      dim_genre, value_stars, filter_films, step_4, dim_title, folder_ms, fate, log_file, line, visit_id,
      visit_number, visit_duration_ms, visit_hits, visit_pageviews, hit_number)
  FROM sorted)
FROM visited
INSERT OVERWRITE TABLE movies.prepared_script PARTITION (`day`)
SELECT
  visitor, site, time_ms, is_pageview, visit_id, visit_number, visit_duration_ms, visit_hits,
  visit_pageviews, hit_number, dim_doing, dim_genre, dim_title, filter_films, where_starts,
  where_finishes, value_stars, step_1, step_4, `day`
WHERE fate = 'kept'
INSERT OVERWRITE TABLE movies.rejected PARTITION (`day`, `hour`)
SELECT fate, log_file, line, 'undated', 'all'
WHERE fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file')
INSERT OVERWRITE TABLE movies.hitcube_counts
SELECT folder_ms, `day`, fate, count(*), min(time_ms), max(time_ms), min(log_file)
GROUP BY folder_ms, `day`, fate;

-- A row for each visit.
DROP VIEW IF EXISTS movies.visit;
CREATE VIEW movies.visit
TBLPROPERTIES (
  'hitcube.project' = 'movies',
  'hitcube.format' = '1',
  'hitcube.definition' = 'de8840a43861')
AS SELECT
  `day`, visitor, site, visit_number,
  time_ms AS start_ms,
  visit_duration_ms / 1000D AS duration,
  visit_hits AS hits,
  visit_pageviews AS pageviews
FROM movies.prepared_script
WHERE hit_number = 1;

-- Stop if too many lines were rejected.
WITH
by_day AS (
  SELECT
    sum(line_count) AS line_count,
    sum(if(fate IN ('malformed', 'no usable time', 'too far from its folder'), line_count, 0L)) AS rejected,
    min(if(fate IN ('malformed', 'no usable time', 'too far from its folder'), concat(log_file, ' (', fate, ')'), NULL)) AS example
  FROM movies.hitcube_counts
  WHERE folder_ms BETWEEN 0L AND 0L
  GROUP BY period_start(folder_ms DIV 1000, 'day', 'UTC'))
SELECT
  hitcube_require(
    count(*) = 0,
    min(concat(rejected, ' of ', line_count, ' lines of a day were rejected, as in ', example, '. The table movies.rejected lists them. Mend the logs, or raise source.tolerate or, for hits too far from their folder, source.late.'))) AS rejected_lines
FROM by_day
WHERE rejected > 0BD * line_count;

-- Stop if logs have expired since they were last read.
CREATE EXTERNAL TABLE IF NOT EXISTS movies.prepared_days (
  visitor STRING,
  site STRING,
  time_ms BIGINT,
  is_pageview BOOLEAN,
  visit_id BIGINT,
  visit_number INT,
  visit_duration_ms BIGINT,
  visit_hits BIGINT,
  visit_pageviews BIGINT,
  hit_number BIGINT)
PARTITIONED BY (`day` STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'movies',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');
WITH
now AS (
  SELECT `day`, sum(line_count) AS line_count
  FROM movies.hitcube_counts
  WHERE `day` BETWEEN '2024-10-01' AND '2024-10-31'
  GROUP BY `day`),
earlier AS (
  SELECT `day`, line_count
  FROM movies.hitcube_state
  WHERE `day` BETWEEN '2024-10-01' AND '2024-10-31'
  UNION ALL
  SELECT `day`, count(*) AS line_count
  FROM movies.prepared_days
  WHERE `day` BETWEEN '2024-10-01' AND '2024-10-31'
  GROUP BY `day`)
SELECT
  hitcube_require(
    count(*) = 0,
    concat('The logs of ', min(e.`day`), ' have fewer lines than before, and stored periods are not replaced from fewer logs. Use reportgen run, whose prepared days outlive the logs, or compile with \055-rebuild.')) AS lost_logs
FROM earlier e
LEFT JOIN now n ON n.`day` = e.`day`
WHERE coalesce(n.line_count, 0L) < e.line_count;
INSERT OVERWRITE TABLE movies.hitcube_state
SELECT `day`, sum(line_count) AS line_count
FROM movies.hitcube_counts
WHERE `day` BETWEEN '2024-10-01' AND '2024-10-31'
GROUP BY `day`
UNION ALL
SELECT `day`, line_count
FROM movies.hitcube_state
WHERE NOT (`day` BETWEEN '2024-10-01' AND '2024-10-31');

-- How far the logs go, which decides whether a period is complete.
DROP TABLE IF EXISTS movies.hitcube_coverage;
CREATE TEMPORARY TABLE movies.hitcube_coverage STORED AS ORC AS
WITH
-- A folder that was not read still shows that the logs go that far.
times AS (
  SELECT first_ms, last_ms
  FROM movies.hitcube_counts
  WHERE `day` IS NOT NULL
  UNION ALL
  SELECT first_ends + 3600000L AS first_ms, last_starts AS last_ms
  FROM movies.hitcube_listing)
SELECT
  period_start(min(first_ms) DIV 1000, 'day', 'UTC') AS hitcube_first_day,
  max(last_ms) AS hitcube_reach
FROM times;
ALTER TABLE movies.hitcube_state SET TBLPROPERTIES ('hitcube.script.ran' = 'true');

-- The report usage.
CREATE EXTERNAL TABLE IF NOT EXISTS movies.usage (
  grouped_by STRING,
  doing STRING,
  hits BIGINT,
  visitors BIGINT,
  visits BIGINT,
  avg_duration DOUBLE,
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'movies',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Its rows.
DROP TABLE IF EXISTS movies.hitcube_staged;
CREATE TEMPORARY TABLE movies.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM movies.prepared_script
  WHERE `day` BETWEEN '2024-10-01' AND '2024-10-31'),
hits AS (
  SELECT time_ms, visitor, visit_id, hit_number, visit_duration_ms, dim_doing
  FROM prepared),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed AS (
  SELECT
    hitcube_pack(visitor, visit_id, hit_number, time_ms, dim_doing, visit_duration_ms)
    AS (visitor, visit_id, hit_number, time_ms, dim_doing, all_duration_ms, parcel)
  FROM hits),
-- A visitor is counted by one task, so the counts of all tasks add up exactly.
sorted AS (
  SELECT *
  FROM packed
  DISTRIBUTE BY visitor, if(visitor IS NULL, hash(parcel), 0)
  SORT BY visitor, visit_id, hit_number),
by_visitor AS (
  SELECT
    hitcube_unpack(visitor, visit_id, hit_number, time_ms, dim_doing, all_duration_ms, parcel)
    AS (visitor, visit_in_task, hit_number, time_ms, dim_doing, all_duration_ms)
  FROM sorted),
tally AS (
  SELECT
    hitcube_tally(
      'UTC monday: day 2024-10-27/2024-10-27, month 2024-10-01/2024-10-31',
      'doing: (doing) ()',
      visitor, visit_in_task, time_ms, dim_doing,
      'hits', TRUE,
      'distinct', TRUE,
      'visits', TRUE,
      'sum over visits', all_duration_ms)
    AS (
      grain, period, starts, ends, grouped_by, dim_doing, n_hits, n_visitors, n_visits, all_duration_ms)
  FROM by_visitor),
cells AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_doing,
    sum(n_hits) AS n_hits,
    sum(n_visitors) AS n_visitors,
    sum(n_visits) AS n_visits,
    sum(all_duration_ms) AS all_duration_ms
  FROM tally
  GROUP BY grain, period, starts, ends, grouped_by, dim_doing),
measured AS (
  SELECT
    grain, period,
    starts AS hitcube_starts,
    ends AS hitcube_ends,
    dim_doing AS doing,
    grouped_by,
    n_hits AS hits,
    n_visitors AS visitors,
    n_visits AS visits,
    CAST(all_duration_ms AS DOUBLE) / CAST(1000 * n_visits AS DOUBLE) AS avg_duration
  FROM cells),
finished AS (
  SELECT
    grouped_by, doing, hits, visitors, visits, avg_duration,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM measured
  CROSS JOIN movies.hitcube_coverage)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE movies.usage DROP IF EXISTS
  PARTITION (grain = 'day', period >= '2024-10-27', period < '2024-10-28'),
  PARTITION (grain = 'month', period >= '2024-10-01', period < '2024-11-01');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE movies.usage PARTITION (grain, period)
SELECT *
FROM movies.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY
  grain ASC NULLS FIRST, period ASC NULLS FIRST, grouped_by ASC NULLS FIRST, doing ASC NULLS FIRST;

-- The report films.
CREATE EXTERNAL TABLE IF NOT EXISTS movies.films (
  grouped_by STRING,
  genre STRING,
  title STRING,
  starts BIGINT,
  visitors BIGINT,
  finishes_per_start DOUBLE,
  stars DOUBLE,
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'movies',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Its rows.
DROP TABLE IF EXISTS movies.hitcube_staged;
CREATE TEMPORARY TABLE movies.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM movies.prepared_script
  WHERE `day` BETWEEN '2024-10-01' AND '2024-10-31'),
hits AS (
  SELECT time_ms, visitor, dim_genre, dim_title, where_starts, where_finishes, value_stars
  FROM prepared
  WHERE filter_films),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed AS (
  SELECT
    hitcube_pack(
      visitor, 0L, 0L, time_ms, dim_genre, dim_title, where_starts, where_finishes, value_stars,
      value_stars IS NOT NULL)
    AS (
      visitor, visit_id, hit_number, time_ms, dim_genre, dim_title, n_starts, n_finishes, sum_stars,
      n_stars, parcel)
  FROM hits),
-- A visitor is counted by one task, so the counts of all tasks add up exactly.
sorted AS (
  SELECT *
  FROM packed
  DISTRIBUTE BY visitor, if(visitor IS NULL, hash(parcel), 0)
  SORT BY visitor, visit_id, hit_number),
by_visitor AS (
  SELECT
    hitcube_unpack(
      visitor, visit_id, hit_number, time_ms, dim_genre, dim_title, n_starts, n_finishes, sum_stars,
      n_stars, parcel)
    AS (
      visitor, visit_in_task, hit_number, time_ms, dim_genre, dim_title, n_starts, n_finishes, sum_stars,
      n_stars)
  FROM sorted),
tally AS (
  SELECT
    hitcube_tally(
      'UTC monday: month 2024-10-01/2024-10-31',
      'genre, title: (genre, title) (genre) ()',
      visitor, NULL, time_ms, dim_genre, dim_title,
      'hits', n_starts,
      'distinct', TRUE,
      'hits', n_finishes,
      'sum', sum_stars,
      'hits', n_stars)
    AS (
      grain, period, starts, ends, grouped_by, dim_genre, dim_title, n_starts, n_visitors, n_finishes,
      sum_stars, n_stars)
  FROM by_visitor),
cells AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_genre, dim_title,
    sum(n_starts) AS n_starts,
    sum(n_visitors) AS n_visitors,
    sum(n_finishes) AS n_finishes,
    sum(sum_stars) AS sum_stars,
    sum(n_stars) AS n_stars
  FROM tally
  GROUP BY grain, period, starts, ends, grouped_by, dim_genre, dim_title),
measured AS (
  SELECT
    grain, period,
    starts AS hitcube_starts,
    ends AS hitcube_ends,
    dim_genre AS genre,
    dim_title AS title,
    grouped_by,
    n_starts AS starts,
    n_visitors AS visitors,
    CAST(n_finishes AS DOUBLE) / CAST(n_starts AS DOUBLE) AS finishes_per_start,
    hitcube_ratio(sum_stars, n_stars) AS stars
  FROM cells),
finished AS (
  SELECT
    grouped_by, genre, title, starts, visitors, finishes_per_start, stars,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM measured
  CROSS JOIN movies.hitcube_coverage)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE movies.films DROP IF EXISTS
  PARTITION (grain = 'month', period >= '2024-10-01', period < '2024-11-01');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE movies.films PARTITION (grain, period)
SELECT *
FROM movies.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY
  grain ASC NULLS FIRST, period ASC NULLS FIRST, grouped_by ASC NULLS FIRST, genre ASC NULLS FIRST,
  title ASC NULLS FIRST;

-- The report watching.
CREATE EXTERNAL TABLE IF NOT EXISTS movies.watching (
  step INT,
  name STRING,
  visits BIGINT,
  conversion DOUBLE,
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'movies',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Its rows.
DROP TABLE IF EXISTS movies.hitcube_staged;
CREATE TEMPORARY TABLE movies.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM movies.prepared_script
  WHERE `day` BETWEEN '2024-10-01' AND '2024-10-31'),
hits AS (
  SELECT
    visitor, visit_id, hit_number, time_ms, is_pageview, step_1,
    where_starts AS step_2,
    where_finishes AS step_3,
    step_4
  FROM prepared),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed AS (
  SELECT
    hitcube_pack(visitor, visit_id, hit_number, time_ms, step_1, step_2, step_3, step_4)
    AS (visitor, visit_id, hit_number, time_ms, step_1, step_2, step_3, step_4, parcel)
  FROM hits
  WHERE visitor IS NOT NULL
    AND (step_1 OR step_2 OR step_3 OR step_4)),
-- A visitor is counted by one task, so the counts of all tasks add up exactly.
sorted AS (
  SELECT *
  FROM packed
  DISTRIBUTE BY visitor, if(visitor IS NULL, hash(parcel), 0)
  SORT BY visitor, visit_id, hit_number),
by_visitor AS (
  SELECT
    hitcube_unpack(visitor, visit_id, hit_number, time_ms, step_1, step_2, step_3, step_4, parcel)
    AS (visitor, visit_in_task, hit_number, time_ms, step_1, step_2, step_3, step_4)
  FROM sorted),
-- A visit has the period and the dimensions of the hit with which it enters.
journeys AS (
  SELECT
    funnel(visit_in_task, hit_number, named_struct('time_ms', time_ms), step_1, step_2, step_3, step_4)
    AS (visit, entry, steps)
  FROM by_visitor),
tally AS (
  SELECT
    hitcube_tally(
      'UTC monday: month 2024-10-01/2024-10-31',
      '()', NULL, NULL, entry.time_ms,
      'hits', steps >= 1,
      'hits', steps >= 2,
      'hits', steps >= 3,
      'hits', steps >= 4)
    AS (grain, period, starts, ends, grouped_by, did_1, did_2, did_3, did_4)
  FROM journeys),
cells AS (
  SELECT
    grain, period, starts, ends, grouped_by,
    sum(did_1) AS did_1,
    sum(did_2) AS did_2,
    sum(did_3) AS did_3,
    sum(did_4) AS did_4
  FROM tally
  GROUP BY grain, period, starts, ends, grouped_by),
-- A row for each step.
stepped AS (
  SELECT
    grain, period,
    starts AS hitcube_starts,
    ends AS hitcube_ends,
    place + 1 AS step,
    array('Browsed', 'Started a film', 'Finished one', 'Rated one')[place] AS name,
    visits,
    CAST(visits AS DOUBLE) / CAST(did_1 AS DOUBLE) AS conversion
  FROM cells
  LATERAL VIEW posexplode(array(did_1, did_2, did_3, did_4)) exploded AS place, visits),
finished AS (
  SELECT
    step, name, visits, conversion,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM stepped
  CROSS JOIN movies.hitcube_coverage)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE movies.watching DROP IF EXISTS
  PARTITION (grain = 'month', period >= '2024-10-01', period < '2024-11-01');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE movies.watching PARTITION (grain, period)
SELECT *
FROM movies.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY grain ASC NULLS FIRST, period ASC NULLS FIRST, step ASC NULLS FIRST, name ASC NULLS FIRST;
