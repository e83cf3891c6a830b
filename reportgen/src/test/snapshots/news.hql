-- The reports of news from 2024-10-27 to 2024-10-27.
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
CREATE TEMPORARY FUNCTION url_path AS 'dev.hitcube.udf.UrlPathUdf';
CREATE TEMPORARY FUNCTION geoip AS 'dev.hitcube.udf.GeoIpUdf';
CREATE TEMPORARY FUNCTION categorize AS 'dev.hitcube.udf.CategorizeUdf';
CREATE TEMPORARY FUNCTION user_agent AS 'dev.hitcube.udf.UserAgentUdf';
CREATE TEMPORARY FUNCTION traffic_source AS 'dev.hitcube.udf.TrafficSourceUdf';
CREATE TEMPORARY FUNCTION period_start AS 'dev.hitcube.udf.PeriodStartUdf';
CREATE TEMPORARY FUNCTION epoch_millis AS 'dev.hitcube.udf.EpochMillisUdf';
CREATE TEMPORARY FUNCTION funnel AS 'dev.hitcube.udf.visit.FunnelFunction';
CREATE TEMPORARY FUNCTION hitcube_visits AS 'dev.hitcube.udf.visit.VisitsFunction';
CREATE TEMPORARY FUNCTION hitcube_pack AS 'dev.hitcube.udf.visit.PackFunction';
CREATE TEMPORARY FUNCTION hitcube_unpack AS 'dev.hitcube.udf.visit.UnpackFunction';
CREATE TEMPORARY FUNCTION hitcube_tally AS 'dev.hitcube.udf.visit.TallyFunction';
CREATE TEMPORARY FUNCTION hitcube_path AS 'dev.hitcube.udf.visit.PathFunction';
CREATE TEMPORARY FUNCTION hitcube_cohorts AS 'dev.hitcube.udf.visit.CohortsFunction';
CREATE TEMPORARY FUNCTION hitcube_claim AS 'dev.hitcube.udf.catalog.ClaimFunction';
CREATE TEMPORARY FUNCTION hitcube_folders AS 'dev.hitcube.udf.catalog.FoldersFunction';
CREATE TEMPORARY FUNCTION hitcube_folder AS 'dev.hitcube.udf.catalog.FolderTimeFunction';
CREATE TEMPORARY FUNCTION hitcube_require AS 'dev.hitcube.udf.catalog.RequireFunction';

-- Stop before anything changes, if a table is not what this script expects.
SELECT
  hitcube_claim('news.hitcube_state', 'news', 1, '') AS hitcube_state,
  hitcube_claim('news.hit', 'news', 1, '') AS hit,
  hitcube_claim('news.prepared_days', 'news', 1, '') AS prepared_days,
  hitcube_claim('news.visit', 'news', 1, '') AS visit,
  hitcube_claim('news.rejected', 'news', 1, '') AS rejected,
  hitcube_claim('news.prepared_script', 'news', 1, '') AS prepared_script,
  hitcube_claim('news.overview', 'news', 1, 'grouped_by string, visitors bigint, visitors_previous bigint, visits bigint, visits_previous bigint, pageviews bigint, pageviews_previous bigint, bounce_rate double, bounce_rate_previous double, avg_duration double, avg_duration_previous double, revenue decimal(38,6), revenue_previous decimal(38,6), complete boolean') AS overview,
  hitcube_claim('news.content', 'news', 1, 'grouped_by string, section_1 string, section_2 string, pageviews bigint, visitors bigint, load_ms_p95 decimal(38,6), complete boolean') AS content,
  hitcube_claim('news.audience', 'news', 1, 'grouped_by string, channel string, country string, device string, visitors bigint, visits bigint, bounce_rate double, subscriptions bigint, complete boolean') AS audience,
  hitcube_claim('news.subscribing', 'news', 1, 'device string, step int, name string, visits bigint, conversion double, complete boolean') AS subscribing,
  hitcube_claim('news.journeys', 'news', 1, 'step_1 string, step_2 string, step_3 string, visits bigint, complete boolean') AS journeys,
  hitcube_claim('news.loyalty', 'news', 1, 'periods_later int, visitors bigint, retention double, complete boolean') AS loyalty;
CREATE DATABASE IF NOT EXISTS news;

-- Marks the database as that of this project, and remembers how many lines each day had for a script.
CREATE EXTERNAL TABLE IF NOT EXISTS news.hitcube_state (`day` STRING, line_count BIGINT)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Stop if Hive would miss a log file, and note the times of the first and the last folder.
DROP TABLE IF EXISTS news.hitcube_listing;
CREATE TEMPORARY TABLE news.hitcube_listing STORED AS ORC AS
WITH
listed AS (
  SELECT str_to_map(hitcube_folders('hdfs:///logs', 'date')) AS folders)
SELECT
  CAST(folders['first_ends'] AS BIGINT) AS first_ends,
  CAST(folders['last_starts'] AS BIGINT) AS last_starts
FROM listed;

-- The logs, as a table.
DROP TABLE IF EXISTS news.hit;
CREATE EXTERNAL TABLE news.hit (
  id STRING,
  gsid STRING,
  action STRING,
  url STRING,
  query STRING,
  create_tst BIGINT,
  screate_tst BIGINT,
  ip STRING,
  data MAP<STRING,STRING>,
  http_headers MAP<STRING,STRING>,
  hitcube_malformed STRING)
PARTITIONED BY (`date` STRING)
ROW FORMAT SERDE 'dev.hitcube.serde.JsonSerDe'
WITH SERDEPROPERTIES (
  'lowercase.map.keys' = 'http_headers',
  'malformed.column' = 'hitcube_malformed',
  'bad.values' = 'null',
  'damaged.files' = 'fail')
STORED AS INPUTFORMAT 'dev.hitcube.serde.JsonLinesInputFormat'
  OUTPUTFORMAT 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'
LOCATION 'hdfs:///logs'
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'hitcube.definition' = '000000000000',
  'external.table.purge' = 'false',
  'discover.partitions' = 'false');
MSCK REPAIR TABLE news.hit SYNC PARTITIONS;

-- Rejected lines, under the UTC day and hour of their folder.
CREATE EXTERNAL TABLE IF NOT EXISTS news.rejected (reason STRING, file STRING, line STRING)
PARTITIONED BY (`day` STRING, `hour` STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');
ALTER TABLE news.rejected DROP IF EXISTS
  PARTITION (`day` = '2024-10-13', `hour` >= 'all'),
  PARTITION (`day` > '2024-10-13', `day` < '2024-11-03'),
  PARTITION (`day` = '2024-11-03', `hour` <= 'all');

-- Prepared days: each hit with its visit, and what the reports read.
DROP TABLE IF EXISTS news.prepared_script;
CREATE EXTERNAL TABLE IF NOT EXISTS news.prepared_script (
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
  value_revenue DECIMAL(38,6) COMMENT '63d8bd85f2a0',
  where_revenue BOOLEAN COMMENT '931210278daa',
  dim_section_1 STRING COMMENT '7eca2b185853',
  dim_section_2 STRING COMMENT '81f9f605f8fe',
  value_load_ms_p95 DECIMAL(38,6) COMMENT '3809a19b78aa',
  dim_channel STRING COMMENT '846861292db1',
  dim_country STRING COMMENT 'e1d9b41ff4eb',
  dim_device STRING COMMENT 'ce6414942858',
  step_1 BOOLEAN COMMENT 'fba9a8f5ecea',
  step_2 BOOLEAN COMMENT 'd617f8762fb2',
  step_3 BOOLEAN COMMENT '3bfe7bda770f')
PARTITIONED BY (`day` STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- What became of the lines of each folder.
DROP TABLE IF EXISTS news.hitcube_counts;
CREATE TEMPORARY TABLE news.hitcube_counts (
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
    screate_tst AS raw_screate_tst,
    http_headers AS raw_http_headers,
    gsid AS raw_gsid,
    id AS raw_id,
    action AS raw_action,
    data AS raw_data,
    url AS raw_url,
    ip AS raw_ip,
    hitcube_malformed AS malformed,
    INPUT__FILE__NAME AS log_file,
    hitcube_folder('starts', 'date', `date`) AS folder_ms,
    hitcube_folder('ends', 'date', `date`) AS folder_end_ms
  FROM news.hit
  WHERE (`date` BETWEEN '2024-10-13' AND '2024-11-03' OR `date` BETWEEN '20241013' AND '20241103')),
-- Dimensions.
labelled_1 AS (
  SELECT
    *,
    nullif(url_path(raw_url), '') AS dim_page,
    nullif(user_agent(raw_http_headers['user-agent'], 'device'), '') AS dim_device,
    nullif(geoip(raw_ip, 'country_name', 'hdfs:///apps/data/geo/example.mmdb'), '') AS dim_country
  FROM logged),
-- Dimensions made of those.
labelled_2 AS (
  SELECT
    *,
    nullif(categorize(dim_page, '{"tree":[{"Front page":"^/$"},{"News":{"match":"^/(home|world|business)/","children":[{"Home":"^/home/"},{"World":"^/world/"},{"Business":"^/business/"}]}},{"Sport":{"match":"^/sport/","children":[{"Football":"/football/"},{"Ice hockey":"/hockey/"}]}},{"Culture":{"match":"^/culture/","children":[{"Film":"/film/"},{"Books":"/books/"}]}},{"Subscription":"^/subscribe"}]}', 1), '') AS dim_section_1,
    nullif(categorize(dim_page, '{"tree":[{"Front page":"^/$"},{"News":{"match":"^/(home|world|business)/","children":[{"Home":"^/home/"},{"World":"^/world/"},{"Business":"^/business/"}]}},{"Sport":{"match":"^/sport/","children":[{"Football":"/football/"},{"Ice hockey":"/hockey/"}]}},{"Culture":{"match":"^/culture/","children":[{"Film":"/film/"},{"Books":"/books/"}]}},{"Subscription":"^/subscribe"}]}', 2), '') AS dim_section_2
  FROM labelled_1),
timed AS (
  SELECT *, epoch_millis(raw_screate_tst) AS time_ms
  FROM labelled_2),
dated AS (
  SELECT *, period_start(time_ms DIV 1000, 'day', 'Europe/Prague') AS `day`
  FROM timed),
-- No line is left out here, so that every one is counted.
judged AS (
  SELECT
    *,
    CASE
      WHEN malformed IS NOT NULL THEN 'malformed'
      WHEN time_ms IS NULL OR time_ms < 0 OR time_ms > 32503679999999L THEN 'no usable time'
      WHEN folder_ms - time_ms > 3600000L OR time_ms - folder_end_ms > 3600000L THEN 'too far from its folder'
      WHEN NOT (`day` BETWEEN '2024-10-14' AND '2024-11-03') THEN 'other day'
      WHEN user_agent(raw_http_headers['user-agent'], 'device') <> 'bot' THEN 'kept'
      ELSE 'dropped'
    END AS fate
  FROM dated),
hits AS (
  SELECT
    if(fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file'), NULL, `day`) AS `day`,
    time_ms, folder_ms, fate,
    if(fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file'), log_file, NULL) AS log_file,
    if(fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file'), substr(coalesce(malformed, concat('time: ', coalesce(CAST(raw_screate_tst AS STRING), 'none'))), 1, 10000), NULL) AS line,
    if(fate = 'kept', nullif(raw_gsid, ''), NULL) AS visitor,
    CAST(NULL AS STRING) AS site,
    raw_action = 'impress' AS is_pageview,
    raw_id AS hit_order,
    CAST(raw_data['load_ms'] AS DECIMAL(38,6)) AS value_load_ms_p95,
    dim_page = '/subscribe/pay' AS step_3,
    CAST(raw_data['price'] AS DECIMAL(38,6)) AS value_revenue,
    dim_section_1, dim_section_2,
    coalesce(traffic_source(raw_url, raw_http_headers['referer'], 'channel'), '') AS dim_channel,
    raw_action = 'subscribe' AS where_revenue,
    dim_device,
    dim_page = '/subscribe' AS step_2,
    dim_country,
    dim_page LIKE '%.html' AS step_1
  FROM judged),
-- The content of a row breaks the last ties, so that every run sorts alike.
sorted AS (
  SELECT *
  FROM hits
  DISTRIBUTE BY visitor, `day`, if(visitor IS NULL, time_ms, 0L)
  SORT BY
    visitor ASC NULLS FIRST, `day` ASC NULLS FIRST, site ASC NULLS FIRST, time_ms ASC NULLS FIRST,
    hit_order ASC NULLS FIRST, is_pageview ASC NULLS FIRST, value_load_ms_p95 ASC NULLS FIRST,
    step_3 ASC NULLS FIRST, value_revenue ASC NULLS FIRST, dim_section_1 ASC NULLS FIRST,
    dim_section_2 ASC NULLS FIRST, dim_channel ASC NULLS FIRST, where_revenue ASC NULLS FIRST,
    dim_device ASC NULLS FIRST, step_2 ASC NULLS FIRST, dim_country ASC NULLS FIRST,
    step_1 ASC NULLS FIRST),
-- A visit ends at local midnight, and at a gap that is longer than the timeout.
visited AS (
  SELECT
    hitcube_visits(
      1800000L, 'first', visitor, `day`, site, time_ms, is_pageview, dim_channel, value_load_ms_p95,
      step_3, value_revenue, dim_section_1, dim_section_2, where_revenue, dim_device, step_2, dim_country,
      step_1, folder_ms, fate, log_file, line)
    AS (
      visitor, `day`, site, time_ms, is_pageview, dim_channel, value_load_ms_p95, step_3, value_revenue,
      dim_section_1, dim_section_2, where_revenue, dim_device, step_2, dim_country, step_1, folder_ms,
      fate, log_file, line, visit_id, visit_number, visit_duration_ms, visit_hits, visit_pageviews,
      hit_number)
  FROM sorted)
FROM visited
INSERT OVERWRITE TABLE news.prepared_script PARTITION (`day`)
SELECT
  visitor, site, time_ms, is_pageview, visit_id, visit_number, visit_duration_ms, visit_hits,
  visit_pageviews, hit_number, value_revenue, where_revenue, dim_section_1, dim_section_2,
  value_load_ms_p95, dim_channel, dim_country, dim_device, step_1, step_2, step_3, `day`
WHERE fate = 'kept'
INSERT OVERWRITE TABLE news.rejected PARTITION (`day`, `hour`)
SELECT fate, log_file, line, substr(period_start(folder_ms DIV 1000, 'hour', 'UTC'), 1, 10), 'all'
WHERE fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file')
INSERT OVERWRITE TABLE news.hitcube_counts
SELECT folder_ms, `day`, fate, count(*), min(time_ms), max(time_ms), min(log_file)
GROUP BY folder_ms, `day`, fate;

-- A row for each visit.
DROP VIEW IF EXISTS news.visit;
CREATE VIEW news.visit
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'hitcube.definition' = '672c18000506')
AS SELECT
  `day`, visitor, site, visit_number,
  time_ms AS start_ms,
  visit_duration_ms / 1000D AS duration,
  visit_hits AS hits,
  visit_pageviews AS pageviews,
  dim_channel AS channel
FROM news.prepared_script
WHERE hit_number = 1;

-- Stop if too many lines were rejected.
WITH
by_day AS (
  SELECT
    sum(line_count) AS line_count,
    sum(if(fate IN ('malformed', 'no usable time', 'too far from its folder'), line_count, 0L)) AS rejected,
    min(if(fate IN ('malformed', 'no usable time', 'too far from its folder'), concat(log_file, ' (', fate, ')'), NULL)) AS example
  FROM news.hitcube_counts
  WHERE folder_ms BETWEEN 1728777600000L AND 1730674799999L
  GROUP BY period_start(folder_ms DIV 1000, 'day', 'Europe/Prague'))
SELECT
  hitcube_require(
    count(*) = 0,
    min(concat(rejected, ' of ', line_count, ' lines of a day were rejected, as in ', example, '. The table news.rejected lists them. Mend the logs, or raise source.tolerate or, for hits too far from their folder, source.late.'))) AS rejected_lines
FROM by_day
WHERE rejected > 0BD * line_count;

-- Stop if logs have expired since they were last read.
CREATE EXTERNAL TABLE IF NOT EXISTS news.prepared_days (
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
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');
WITH
now AS (
  SELECT `day`, sum(line_count) AS line_count
  FROM news.hitcube_counts
  WHERE `day` BETWEEN '2024-10-14' AND '2024-11-03'
  GROUP BY `day`),
earlier AS (
  SELECT `day`, line_count
  FROM news.hitcube_state
  WHERE `day` BETWEEN '2024-10-14' AND '2024-11-03'
  UNION ALL
  SELECT `day`, count(*) AS line_count
  FROM news.prepared_days
  WHERE `day` BETWEEN '2024-10-14' AND '2024-11-03'
  GROUP BY `day`)
SELECT
  hitcube_require(
    count(*) = 0,
    concat('The logs of ', min(e.`day`), ' have fewer lines than before, and stored periods are not replaced from fewer logs. Use reportgen run, whose prepared days outlive the logs, or compile with \055-rebuild.')) AS lost_logs
FROM earlier e
LEFT JOIN now n ON n.`day` = e.`day`
WHERE coalesce(n.line_count, 0L) < e.line_count;
INSERT OVERWRITE TABLE news.hitcube_state
SELECT `day`, sum(line_count) AS line_count
FROM news.hitcube_counts
WHERE `day` BETWEEN '2024-10-14' AND '2024-11-03'
GROUP BY `day`
UNION ALL
SELECT `day`, line_count
FROM news.hitcube_state
WHERE NOT (`day` BETWEEN '2024-10-14' AND '2024-11-03');

-- How far the logs go, which decides whether a period is complete.
DROP TABLE IF EXISTS news.hitcube_coverage;
CREATE TEMPORARY TABLE news.hitcube_coverage STORED AS ORC AS
WITH
-- A folder that was not read still shows that the logs go that far.
times AS (
  SELECT first_ms, last_ms
  FROM news.hitcube_counts
  WHERE `day` IS NOT NULL
  UNION ALL
  SELECT first_ends + 3600000L AS first_ms, last_starts AS last_ms
  FROM news.hitcube_listing)
SELECT
  period_start(min(first_ms) DIV 1000, 'day', 'Europe/Prague') AS hitcube_first_day,
  max(last_ms) AS hitcube_reach
FROM times;
ALTER TABLE news.hitcube_state SET TBLPROPERTIES ('hitcube.script.ran' = 'true');

-- The report overview.
CREATE EXTERNAL TABLE IF NOT EXISTS news.overview (
  grouped_by STRING,
  visitors BIGINT,
  visitors_previous BIGINT,
  visits BIGINT,
  visits_previous BIGINT,
  pageviews BIGINT,
  pageviews_previous BIGINT,
  bounce_rate DOUBLE,
  bounce_rate_previous DOUBLE,
  avg_duration DOUBLE,
  avg_duration_previous DOUBLE,
  revenue DECIMAL(38,6),
  revenue_previous DECIMAL(38,6),
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Its rows.
DROP TABLE IF EXISTS news.hitcube_staged;
CREATE TEMPORARY TABLE news.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM news.prepared_script
  WHERE `day` BETWEEN '2024-10-14' AND '2024-10-27'),
hits AS (
  SELECT
    time_ms, visitor, visit_id, hit_number, visit_duration_ms, visit_pageviews,
    is_pageview AS where_pageviews,
    value_revenue, where_revenue
  FROM prepared),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed AS (
  SELECT
    hitcube_pack(
      visitor, visit_id, hit_number, time_ms, where_pageviews,
      visit_pageviews < 2,
      visit_duration_ms,
      if(where_revenue, value_revenue, NULL))
    AS (
      visitor, visit_id, hit_number, time_ms, n_pageviews, all_bounces, all_duration_ms, sum_revenue,
      parcel)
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
      visitor, visit_id, hit_number, time_ms, n_pageviews, all_bounces, all_duration_ms, sum_revenue,
      parcel)
    AS (
      visitor, visit_in_task, hit_number, time_ms, n_pageviews, all_bounces, all_duration_ms, sum_revenue)
  FROM sorted),
tally AS (
  SELECT
    hitcube_tally(
      'Europe/Prague monday: day 2024-10-26/2024-10-27, week 2024-10-14/2024-10-27',
      '()', visitor, visit_in_task, time_ms,
      'distinct', TRUE,
      'visits', TRUE,
      'hits', n_pageviews,
      'visits', all_bounces,
      'sum over visits', all_duration_ms,
      'sum', sum_revenue)
    AS (
      grain, period, starts, ends, grouped_by, n_visitors, n_visits, n_pageviews, all_bounces,
      all_duration_ms, sum_revenue)
  FROM by_visitor),
cells AS (
  SELECT
    grain, period, starts, ends, grouped_by,
    sum(n_visitors) AS n_visitors,
    sum(n_visits) AS n_visits,
    sum(n_pageviews) AS n_pageviews,
    sum(all_bounces) AS all_bounces,
    sum(all_duration_ms) AS all_duration_ms,
    sum(sum_revenue) AS sum_revenue
  FROM tally
  GROUP BY grain, period, starts, ends, grouped_by),
measured AS (
  SELECT
    grain, period,
    starts AS hitcube_starts,
    ends AS hitcube_ends,
    grouped_by,
    n_visitors AS visitors,
    n_visits AS visits,
    n_pageviews AS pageviews,
    CAST(all_bounces AS DOUBLE) / CAST(n_visits AS DOUBLE) AS bounce_rate,
    CAST(all_duration_ms AS DOUBLE) / CAST(1000 * n_visits AS DOUBLE) AS avg_duration,
    sum_revenue AS revenue
  FROM cells),
-- The row before counts only if its period ends where this one starts.
compared AS (
  SELECT
    *,
    if(lag(hitcube_ends) OVER same_row = hitcube_starts, lag(visitors) OVER same_row, NULL) AS visitors_previous,
    if(lag(hitcube_ends) OVER same_row = hitcube_starts, lag(visits) OVER same_row, NULL) AS visits_previous,
    if(lag(hitcube_ends) OVER same_row = hitcube_starts, lag(pageviews) OVER same_row, NULL) AS pageviews_previous,
    if(lag(hitcube_ends) OVER same_row = hitcube_starts, lag(bounce_rate) OVER same_row, NULL) AS bounce_rate_previous,
    if(lag(hitcube_ends) OVER same_row = hitcube_starts, lag(avg_duration) OVER same_row, NULL) AS avg_duration_previous,
    if(lag(hitcube_ends) OVER same_row = hitcube_starts, lag(revenue) OVER same_row, NULL) AS revenue_previous
  FROM measured
  WINDOW same_row AS (PARTITION BY grain, grouped_by ORDER BY hitcube_starts)),
wanted AS (
  SELECT *
  FROM compared
  WHERE (grain = 'day' AND period >= '2024-10-27' AND period < '2024-10-28'
    OR grain = 'week' AND period >= '2024-10-21' AND period < '2024-10-28')),
finished AS (
  SELECT
    grouped_by, visitors, visitors_previous, visits, visits_previous, pageviews, pageviews_previous,
    bounce_rate, bounce_rate_previous, avg_duration, avg_duration_previous, revenue, revenue_previous,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM wanted
  CROSS JOIN news.hitcube_coverage)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE news.overview DROP IF EXISTS
  PARTITION (grain = 'day', period >= '2024-10-27', period < '2024-10-28'),
  PARTITION (grain = 'week', period >= '2024-10-21', period < '2024-10-28');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE news.overview PARTITION (grain, period)
SELECT *
FROM news.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY grain ASC NULLS FIRST, period ASC NULLS FIRST, grouped_by ASC NULLS FIRST;

-- The report content.
CREATE EXTERNAL TABLE IF NOT EXISTS news.content (
  grouped_by STRING,
  section_1 STRING,
  section_2 STRING,
  pageviews BIGINT,
  visitors BIGINT,
  load_ms_p95 DECIMAL(38,6),
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Its rows.
DROP TABLE IF EXISTS news.hitcube_staged;
CREATE TEMPORARY TABLE news.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM news.prepared_script
  WHERE `day` BETWEEN '2024-10-21' AND '2024-10-27'),
hits AS (
  SELECT
    time_ms, visitor, dim_section_1, dim_section_2,
    is_pageview AS where_pageviews,
    value_load_ms_p95
  FROM prepared
  WHERE is_pageview),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed AS (
  SELECT
    hitcube_pack(visitor, 0L, 0L, time_ms, dim_section_1, dim_section_2, where_pageviews)
    AS (visitor, visit_id, hit_number, time_ms, dim_section_1, dim_section_2, n_pageviews, parcel)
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
      visitor, visit_id, hit_number, time_ms, dim_section_1, dim_section_2, n_pageviews, parcel)
    AS (visitor, visit_in_task, hit_number, time_ms, dim_section_1, dim_section_2, n_pageviews)
  FROM sorted),
tally AS (
  SELECT
    hitcube_tally(
      'Europe/Prague monday: day 2024-10-27/2024-10-27, week 2024-10-21/2024-10-27',
      'section_1, section_2: (section_1, section_2) (section_1) ()',
      visitor, NULL, time_ms, dim_section_1, dim_section_2,
      'hits', n_pageviews,
      'distinct', TRUE)
    AS (grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2, n_pageviews, n_visitors)
  FROM by_visitor),
values_load_ms_p95 AS (
  SELECT time_ms, dim_section_1, dim_section_2, value_load_ms_p95 AS counted
  FROM hits
  WHERE value_load_ms_p95 IS NOT NULL),
-- How often each value occurs in a cell.
histogram_load_ms_p95 AS (
  SELECT
    hitcube_tally(
      'Europe/Prague monday: day 2024-10-27/2024-10-27, week 2024-10-21/2024-10-27',
      'section_1, section_2, #: (section_1, section_2) (section_1) ()',
      NULL, NULL, time_ms, dim_section_1, dim_section_2,
      CAST(counted AS STRING),
      'hits', TRUE)
    AS (grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2, counted, times)
  FROM values_load_ms_p95),
ranks_load_ms_p95 AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2,
    CAST(counted AS DECIMAL(38,6)) AS amount,
    sum(times) OVER (
      PARTITION BY grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2
      ORDER BY CAST(counted AS DECIMAL(38,6))
      ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW) AS up_to,
    sum(times) OVER (
      PARTITION BY grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2
      ORDER BY CAST(counted AS DECIMAL(38,6))
      ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING) AS in_all
  FROM histogram_load_ms_p95),
-- The least of these has the nearest rank.
upper_load_ms_p95 AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2,
    amount AS at_load_ms_p95
  FROM ranks_load_ms_p95
  WHERE 100BD * up_to >= 95BD * in_all),
partials AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2, n_pageviews, n_visitors,
    CAST(NULL AS DECIMAL(38,6)) AS at_load_ms_p95
  FROM tally
  UNION ALL
  SELECT
    grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2,
    CAST(NULL AS BIGINT) AS n_pageviews,
    CAST(NULL AS BIGINT) AS n_visitors,
    at_load_ms_p95
  FROM upper_load_ms_p95),
cells AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2,
    sum(n_pageviews) AS n_pageviews,
    sum(n_visitors) AS n_visitors,
    min(at_load_ms_p95) AS at_load_ms_p95
  FROM partials
  GROUP BY grain, period, starts, ends, grouped_by, dim_section_1, dim_section_2),
measured AS (
  SELECT
    grain, period,
    starts AS hitcube_starts,
    ends AS hitcube_ends,
    dim_section_1 AS section_1,
    dim_section_2 AS section_2,
    grouped_by,
    n_pageviews AS pageviews,
    n_visitors AS visitors,
    at_load_ms_p95 AS load_ms_p95
  FROM cells),
finished AS (
  SELECT
    grouped_by, section_1, section_2, pageviews, visitors, load_ms_p95,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM measured
  CROSS JOIN news.hitcube_coverage)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE news.content DROP IF EXISTS
  PARTITION (grain = 'day', period >= '2024-10-27', period < '2024-10-28'),
  PARTITION (grain = 'week', period >= '2024-10-21', period < '2024-10-28');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE news.content PARTITION (grain, period)
SELECT *
FROM news.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY
  grain ASC NULLS FIRST, period ASC NULLS FIRST, grouped_by ASC NULLS FIRST, section_1 ASC NULLS FIRST,
  section_2 ASC NULLS FIRST;

-- The report audience.
CREATE EXTERNAL TABLE IF NOT EXISTS news.audience (
  grouped_by STRING,
  channel STRING,
  country STRING,
  device STRING,
  visitors BIGINT,
  visits BIGINT,
  bounce_rate DOUBLE,
  subscriptions BIGINT,
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- The first values of each period.
DROP TABLE IF EXISTS news.hitcube_top;
CREATE TEMPORARY TABLE news.hitcube_top STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM news.prepared_script
  WHERE `day` BETWEEN '2024-10-21' AND '2024-10-27'),
hits AS (
  SELECT time_ms, visitor, dim_country
  FROM prepared),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed AS (
  SELECT
    hitcube_pack(visitor, 0L, 0L, time_ms, dim_country)
    AS (visitor, visit_id, hit_number, time_ms, dim_country, parcel)
  FROM hits),
-- A visitor is counted by one task, so the counts of all tasks add up exactly.
sorted AS (
  SELECT *
  FROM packed
  DISTRIBUTE BY visitor, if(visitor IS NULL, hash(parcel), 0)
  SORT BY visitor, visit_id, hit_number),
by_visitor AS (
  SELECT
    hitcube_unpack(visitor, visit_id, hit_number, time_ms, dim_country, parcel)
    AS (visitor, visit_in_task, hit_number, time_ms, dim_country)
  FROM sorted),
tally AS (
  SELECT
    hitcube_tally(
      'Europe/Prague monday: week 2024-10-21/2024-10-27',
      'country: (country)',
      visitor, NULL, time_ms, dim_country,
      'distinct', TRUE)
    AS (grain, period, starts, ends, grouped_by, dim_country, n_visitors)
  FROM by_visitor),
cells AS (
  SELECT grain, period, starts, ends, grouped_by, dim_country, sum(n_visitors) AS n_visitors
  FROM tally
  GROUP BY grain, period, starts, ends, grouped_by, dim_country),
-- No dimension is ever empty text, so here that stands for NULL.
scored AS (
  SELECT grain, period, grouped_by, coalesce(dim_country, '') AS label, n_visitors AS score
  FROM cells),
ranked AS (
  SELECT
    *,
    row_number() OVER (
      PARTITION BY grain, period, grouped_by
      ORDER BY score IS NULL, score DESC, label = '', label) AS place
  FROM scored)
SELECT grain, period, grouped_by, label
FROM ranked
WHERE grouped_by = 'country' AND place <= 5;

-- Its rows.
DROP TABLE IF EXISTS news.hitcube_staged;
CREATE TEMPORARY TABLE news.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM news.prepared_script
  WHERE `day` BETWEEN '2024-10-21' AND '2024-10-27'),
hits AS (
  SELECT
    time_ms, visitor, visit_id, hit_number, visit_pageviews, `day`, dim_channel, dim_country, dim_device,
    where_revenue AS where_subscriptions
  FROM prepared),
folded_week AS (
  SELECT
    time_ms, visitor, visit_id, hit_number, visit_pageviews, dim_channel,
    if(top_country.label IS NULL, '(other)', dim_country) AS dim_country,
    dim_device, where_subscriptions
  FROM hits h
  LEFT JOIN news.hitcube_top top_country
    ON top_country.grain = 'week'
    AND top_country.grouped_by = 'country'
    AND top_country.label = coalesce(h.dim_country, '')
    AND top_country.period = period_start(h.time_ms DIV 1000, 'week', 'Europe/Prague', 'monday')
  WHERE `day` BETWEEN '2024-10-21' AND '2024-10-27'),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed_week AS (
  SELECT
    hitcube_pack(
      visitor, visit_id, hit_number, time_ms, dim_channel, dim_country, dim_device,
      visit_pageviews < 2,
      where_subscriptions)
    AS (
      visitor, visit_id, hit_number, time_ms, dim_channel, dim_country, dim_device, all_bounces,
      n_subscriptions, parcel)
  FROM folded_week),
-- A visitor is counted by one task, so the counts of all tasks add up exactly.
sorted_week AS (
  SELECT *
  FROM packed_week
  DISTRIBUTE BY visitor, if(visitor IS NULL, hash(parcel), 0)
  SORT BY visitor, visit_id, hit_number),
by_visitor_week AS (
  SELECT
    hitcube_unpack(
      visitor, visit_id, hit_number, time_ms, dim_channel, dim_country, dim_device, all_bounces,
      n_subscriptions, parcel)
    AS (
      visitor, visit_in_task, hit_number, time_ms, dim_channel, dim_country, dim_device, all_bounces,
      n_subscriptions)
  FROM sorted_week),
tally_week AS (
  SELECT
    hitcube_tally(
      'Europe/Prague monday: week 2024-10-21/2024-10-27',
      'channel, country, device: (channel, country, device) (channel, country) (channel, device) (channel) (country, device) (country) (device) ()',
      visitor, visit_in_task, time_ms, dim_channel, dim_country, dim_device,
      'distinct', TRUE,
      'visits', TRUE,
      'visits', all_bounces,
      'hits', n_subscriptions)
    AS (
      grain, period, starts, ends, grouped_by, dim_channel, dim_country, dim_device, n_visitors, n_visits,
      all_bounces, n_subscriptions)
  FROM by_visitor_week),
cells AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_channel, dim_country, dim_device,
    sum(n_visitors) AS n_visitors,
    sum(n_visits) AS n_visits,
    sum(all_bounces) AS all_bounces,
    sum(n_subscriptions) AS n_subscriptions
  FROM tally_week
  GROUP BY grain, period, starts, ends, grouped_by, dim_channel, dim_country, dim_device),
measured AS (
  SELECT
    grain, period,
    starts AS hitcube_starts,
    ends AS hitcube_ends,
    dim_channel AS channel,
    dim_country AS country,
    dim_device AS device,
    grouped_by,
    n_visitors AS visitors,
    n_visits AS visits,
    CAST(all_bounces AS DOUBLE) / CAST(n_visits AS DOUBLE) AS bounce_rate,
    n_subscriptions AS subscriptions
  FROM cells),
finished AS (
  SELECT
    grouped_by, channel, country, device, visitors, visits, bounce_rate, subscriptions,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM measured
  CROSS JOIN news.hitcube_coverage)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE news.audience DROP IF EXISTS
  PARTITION (grain = 'week', period >= '2024-10-21', period < '2024-10-28');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE news.audience PARTITION (grain, period)
SELECT *
FROM news.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY
  grain ASC NULLS FIRST, period ASC NULLS FIRST, grouped_by ASC NULLS FIRST, channel ASC NULLS FIRST,
  country ASC NULLS FIRST, device ASC NULLS FIRST;

-- The report subscribing.
CREATE EXTERNAL TABLE IF NOT EXISTS news.subscribing (
  device STRING,
  step INT,
  name STRING,
  visits BIGINT,
  conversion DOUBLE,
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Its rows.
DROP TABLE IF EXISTS news.hitcube_staged;
CREATE TEMPORARY TABLE news.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM news.prepared_script
  WHERE `day` BETWEEN '2024-10-21' AND '2024-10-27'),
hits AS (
  SELECT
    visitor, visit_id, hit_number, time_ms, is_pageview, dim_device, step_1, step_2, step_3,
    where_revenue AS step_4
  FROM prepared),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed AS (
  SELECT
    hitcube_pack(visitor, visit_id, hit_number, time_ms, dim_device, step_1, step_2, step_3, step_4)
    AS (visitor, visit_id, hit_number, time_ms, dim_device, step_1, step_2, step_3, step_4, parcel)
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
    hitcube_unpack(
      visitor, visit_id, hit_number, time_ms, dim_device, step_1, step_2, step_3, step_4, parcel)
    AS (visitor, visit_in_task, hit_number, time_ms, dim_device, step_1, step_2, step_3, step_4)
  FROM sorted),
-- A visit has the period and the dimensions of the hit with which it enters.
journeys AS (
  SELECT
    funnel(
      visit_in_task, hit_number,
      named_struct('time_ms', time_ms, 'dim_device', dim_device),
      step_1, step_2, step_3, step_4)
    AS (visit, entry, steps)
  FROM by_visitor),
tally AS (
  SELECT
    hitcube_tally(
      'Europe/Prague monday: week 2024-10-21/2024-10-27',
      'dim_device: (dim_device)',
      NULL, NULL, entry.time_ms, entry.dim_device,
      'hits', steps >= 1,
      'hits', steps >= 2,
      'hits', steps >= 3,
      'hits', steps >= 4)
    AS (grain, period, starts, ends, grouped_by, dim_device, did_1, did_2, did_3, did_4)
  FROM journeys),
cells AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_device,
    sum(did_1) AS did_1,
    sum(did_2) AS did_2,
    sum(did_3) AS did_3,
    sum(did_4) AS did_4
  FROM tally
  GROUP BY grain, period, starts, ends, grouped_by, dim_device),
-- A row for each step.
stepped AS (
  SELECT
    grain, period,
    starts AS hitcube_starts,
    ends AS hitcube_ends,
    dim_device AS device,
    place + 1 AS step,
    array('Read an article', 'Saw the offer', 'Began to pay', 'Subscribed')[place] AS name,
    visits,
    CAST(visits AS DOUBLE) / CAST(did_1 AS DOUBLE) AS conversion
  FROM cells
  LATERAL VIEW posexplode(array(did_1, did_2, did_3, did_4)) exploded AS place, visits),
finished AS (
  SELECT
    device, step, name, visits, conversion,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM stepped
  CROSS JOIN news.hitcube_coverage)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE news.subscribing DROP IF EXISTS
  PARTITION (grain = 'week', period >= '2024-10-21', period < '2024-10-28');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE news.subscribing PARTITION (grain, period)
SELECT *
FROM news.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY
  grain ASC NULLS FIRST, period ASC NULLS FIRST, device ASC NULLS FIRST, step ASC NULLS FIRST,
  name ASC NULLS FIRST;

-- The report journeys.
CREATE EXTERNAL TABLE IF NOT EXISTS news.journeys (
  step_1 STRING,
  step_2 STRING,
  step_3 STRING,
  visits BIGINT,
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Its rows.
DROP TABLE IF EXISTS news.hitcube_staged;
CREATE TEMPORARY TABLE news.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM news.prepared_script
  WHERE `day` BETWEEN '2024-10-21' AND '2024-10-27'),
hits AS (
  SELECT visitor, visit_id, hit_number, time_ms, is_pageview, dim_section_1
  FROM prepared),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed AS (
  SELECT
    hitcube_pack(visitor, visit_id, hit_number, time_ms, dim_section_1)
    AS (visitor, visit_id, hit_number, time_ms, dim_section_1, parcel)
  FROM hits
  WHERE visitor IS NOT NULL
    AND is_pageview AND dim_section_1 IS NOT NULL),
-- A visitor is counted by one task, so the counts of all tasks add up exactly.
sorted AS (
  SELECT *
  FROM packed
  DISTRIBUTE BY visitor, if(visitor IS NULL, hash(parcel), 0)
  SORT BY visitor, visit_id, hit_number),
by_visitor AS (
  SELECT
    hitcube_unpack(visitor, visit_id, hit_number, time_ms, dim_section_1, parcel)
    AS (visitor, visit_in_task, hit_number, time_ms, dim_section_1)
  FROM sorted),
-- A visit has the period and the dimensions of the hit with which it enters.
journeys AS (
  SELECT
    hitcube_path(visit_in_task, hit_number, named_struct('time_ms', time_ms), dim_section_1, 3)
    AS (visit, entry, path)
  FROM by_visitor),
tally AS (
  SELECT
    hitcube_tally(
      'Europe/Prague monday: week 2024-10-21/2024-10-27',
      'step_1, step_2, step_3: (step_1, step_2, step_3)',
      NULL, NULL, entry.time_ms, path[0], path[1], path[2],
      'hits', TRUE)
    AS (grain, period, starts, ends, grouped_by, step_1, step_2, step_3, visits)
  FROM journeys),
cells AS (
  SELECT grain, period, starts, ends, grouped_by, step_1, step_2, step_3, sum(visits) AS visits
  FROM tally
  GROUP BY grain, period, starts, ends, grouped_by, step_1, step_2, step_3),
paths AS (
  SELECT grain, period, starts AS hitcube_starts, ends AS hitcube_ends, step_1, step_2, step_3, visits
  FROM cells),
finished AS (
  SELECT
    step_1, step_2, step_3, visits,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM paths
  CROSS JOIN news.hitcube_coverage)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE news.journeys DROP IF EXISTS
  PARTITION (grain = 'week', period >= '2024-10-21', period < '2024-10-28');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE news.journeys PARTITION (grain, period)
SELECT *
FROM news.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY
  grain ASC NULLS FIRST, period ASC NULLS FIRST, step_1 ASC NULLS FIRST, step_2 ASC NULLS FIRST,
  step_3 ASC NULLS FIRST;

-- The report loyalty.
CREATE EXTERNAL TABLE IF NOT EXISTS news.loyalty (
  periods_later INT,
  visitors BIGINT,
  retention DOUBLE,
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'news',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Its rows.
DROP TABLE IF EXISTS news.hitcube_staged;
CREATE TEMPORARY TABLE news.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM news.prepared_script
  WHERE `day` BETWEEN '2024-10-27' AND '2024-11-03'),
hits AS (
  SELECT visitor, time_ms, visit_id, hit_number
  FROM prepared),
by_visitor AS (
  SELECT *
  FROM hits
  WHERE visitor IS NOT NULL
  DISTRIBUTE BY visitor
  SORT BY visitor, time_ms, visit_id, hit_number),
-- A visitor has the dimensions of their first hit in the period.
cohorts AS (
  SELECT
    hitcube_cohorts('Europe/Prague monday: day 2024-10-27/2024-10-27', 7, visitor, time_ms)
    AS (grain, period, periods_later, starts, ends, visitors, cohort)
  FROM by_visitor),
retained AS (
  SELECT
    grain, period,
    starts AS hitcube_starts,
    ends AS hitcube_ends,
    periods_later,
    sum(visitors) AS visitors,
    CAST(sum(visitors) AS DOUBLE) / CAST(sum(cohort) AS DOUBLE) AS retention
  FROM cohorts
  GROUP BY grain, period, periods_later, starts, ends),
finished AS (
  SELECT
    periods_later, visitors, retention,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM retained
  CROSS JOIN news.hitcube_coverage
  WHERE hitcube_starts <= hitcube_reach)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE news.loyalty DROP IF EXISTS
  PARTITION (grain = 'day', period >= '2024-10-27', period < '2024-10-28');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE news.loyalty PARTITION (grain, period)
SELECT *
FROM news.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY grain ASC NULLS FIRST, period ASC NULLS FIRST, periods_later ASC NULLS FIRST;
