-- The reports of shop from 2024-10-27 to 2024-10-27.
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
CREATE TEMPORARY FUNCTION period_start AS 'dev.hitcube.udf.PeriodStartUdf';
CREATE TEMPORARY FUNCTION epoch_millis AS 'dev.hitcube.udf.EpochMillisUdf';
CREATE TEMPORARY FUNCTION hitcube_visits AS 'dev.hitcube.udf.visit.VisitsFunction';
CREATE TEMPORARY FUNCTION hitcube_pack AS 'dev.hitcube.udf.visit.PackFunction';
CREATE TEMPORARY FUNCTION hitcube_unpack AS 'dev.hitcube.udf.visit.UnpackFunction';
CREATE TEMPORARY FUNCTION hitcube_tally AS 'dev.hitcube.udf.visit.TallyFunction';
CREATE TEMPORARY FUNCTION hitcube_ratio AS 'dev.hitcube.udf.visit.RatioFunction';
CREATE TEMPORARY FUNCTION hitcube_claim AS 'dev.hitcube.udf.catalog.ClaimFunction';
CREATE TEMPORARY FUNCTION hitcube_folders AS 'dev.hitcube.udf.catalog.FoldersFunction';
CREATE TEMPORARY FUNCTION hitcube_folder AS 'dev.hitcube.udf.catalog.FolderTimeFunction';
CREATE TEMPORARY FUNCTION hitcube_require AS 'dev.hitcube.udf.catalog.RequireFunction';

-- Stop before anything changes, if a table is not what this script expects.
SELECT
  hitcube_claim('hitcube.hitcube_state', 'shop', 1, '') AS hitcube_state,
  hitcube_claim('hitcube.prepared_days', 'shop', 1, '') AS prepared_days,
  hitcube_claim('hitcube.visit', 'shop', 1, '') AS visit,
  hitcube_claim('hitcube.rejected', 'shop', 1, '') AS rejected,
  hitcube_claim('hitcube.prepared_script', 'shop', 1, '') AS prepared_script,
  hitcube_claim('hitcube.buyers', 'shop', 1, 'grouped_by string, variant string, visitor_type string, visitors bigint, pages bigint, order_value double, complete boolean') AS buyers;
CREATE DATABASE IF NOT EXISTS hitcube;

-- Marks the database as that of this project, and remembers how many lines each day had for a script.
CREATE EXTERNAL TABLE IF NOT EXISTS hitcube.hitcube_state (`day` STRING, line_count BIGINT)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'shop',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- Stop if Hive would miss a log file, and note the times of the first and the last folder.
DROP TABLE IF EXISTS hitcube.hitcube_listing;
CREATE TEMPORARY TABLE hitcube.hitcube_listing STORED AS ORC AS
WITH
listed AS (
  SELECT str_to_map(hitcube_folders('weblogs.hit', 'year month week day service hour')) AS folders)
SELECT
  CAST(folders['first_ends'] AS BIGINT) AS first_ends,
  CAST(folders['last_starts'] AS BIGINT) AS last_starts
FROM listed;

-- Rejected lines, under the UTC day and hour of their folder.
CREATE EXTERNAL TABLE IF NOT EXISTS hitcube.rejected (reason STRING, file STRING, line STRING)
PARTITIONED BY (`day` STRING, `hour` STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'shop',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');
ALTER TABLE hitcube.rejected DROP IF EXISTS
  PARTITION (`day` = '2024-08-31', `hour` >= '17'),
  PARTITION (`day` > '2024-08-31', `day` < '2024-10-31'),
  PARTITION (`day` = '2024-10-31', `hour` <= '19');

-- Prepared days: each hit with its visit, and what the reports read.
DROP TABLE IF EXISTS hitcube.prepared_script;
CREATE EXTERNAL TABLE IF NOT EXISTS hitcube.prepared_script (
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
  dim_variant STRING COMMENT '9e4d66d545d8',
  filter_visits_buyers BOOLEAN COMMENT 'a810871bd53f',
  dim_page STRING COMMENT '77dbd2842857',
  value_revenue DECIMAL(38,6) COMMENT '63d8bd85f2a0')
PARTITIONED BY (`day` STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'shop',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- What became of the lines of each folder.
DROP TABLE IF EXISTS hitcube.hitcube_counts;
CREATE TEMPORARY TABLE hitcube.hitcube_counts (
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
    gsid AS raw_gsid,
    service AS raw_service,
    id AS raw_id,
    action AS raw_action,
    data AS raw_data,
    url AS raw_url,
    'weblogs.hit' AS log_file,
    hitcube_folder('starts', 'year month day hour', `year`, `month`, `day`, `hour`) AS folder_ms,
    hitcube_folder('ends', 'year month day hour', `year`, `month`, `day`, `hour`) AS folder_end_ms
  FROM weblogs.hit
  WHERE (`year` = 2024 AND `month` = 8 AND `day` = 31 AND `hour` BETWEEN 17 AND 23
    OR `year` = 2024 AND `month` = 9
    OR `year` = 2024 AND `month` = 10 AND `day` BETWEEN 1 AND 30
    OR `year` = 2024 AND `month` = 10 AND `day` = 31 AND `hour` BETWEEN 0 AND 19)),
-- Dimensions.
labelled_1 AS (
  SELECT *, nullif(url_path(raw_url), '') AS dim_page
  FROM logged),
timed AS (
  SELECT *, epoch_millis(raw_screate_tst) AS time_ms
  FROM labelled_1),
dated AS (
  SELECT *, period_start(time_ms DIV 1000, 'day', 'Asia/Kolkata') AS `day`
  FROM timed),
-- No line is left out here, so that every one is counted.
judged AS (
  SELECT
    *,
    CASE
      WHEN time_ms IS NULL OR time_ms < 0 OR time_ms > 32503679999999L THEN 'no usable time'
      WHEN folder_ms - time_ms > 3600000L OR time_ms - folder_end_ms > 3600000L THEN 'too far from its folder'
      WHEN NOT (`day` BETWEEN '2024-09-01' AND '2024-10-31') THEN 'other day'
      ELSE 'kept'
    END AS fate
  FROM dated),
hits AS (
  SELECT
    if(fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file'), NULL, `day`) AS `day`,
    time_ms, folder_ms, fate,
    if(fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file'), log_file, NULL) AS log_file,
    if(fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file'), substr(concat('time: ', coalesce(CAST(raw_screate_tst AS STRING), 'none')), 1, 10000), NULL) AS line,
    if(fate = 'kept', nullif(raw_gsid, ''), NULL) AS visitor,
    nullif(raw_service, '') AS site,
    raw_action = 'impress' AS is_pageview,
    raw_id AS hit_order,
    raw_id AS identity,
    CAST(raw_data['price'] AS DECIMAL(38,6)) AS value_revenue,
    dim_page,
    nullif(raw_data['ab'], '') AS dim_variant,
    raw_action = 'purchase' AS filter_visits_buyers
  FROM judged),
-- Hits that agree in source.unique, visitor and time count once.
numbered AS (
  SELECT
    *,
    row_number() OVER (
      PARTITION BY fate, visitor, time_ms, identity
      ORDER BY
        site ASC NULLS FIRST, hit_order ASC NULLS FIRST, is_pageview ASC NULLS FIRST,
        value_revenue ASC NULLS FIRST, dim_page ASC NULLS FIRST, dim_variant ASC NULLS FIRST,
        filter_visits_buyers ASC NULLS FIRST) AS copy_number
  FROM hits),
unrepeated AS (
  SELECT
    `day`, site, time_ms, is_pageview, hit_order, value_revenue, dim_page, dim_variant,
    filter_visits_buyers, folder_ms, log_file, line,
    if(fate = 'kept' AND identity IS NOT NULL AND copy_number > 1, NULL, visitor) AS visitor,
    if(fate = 'kept' AND identity IS NOT NULL AND copy_number > 1, 'dropped', fate) AS fate
  FROM numbered),
-- The content of a row breaks the last ties, so that every run sorts alike.
sorted AS (
  SELECT *
  FROM unrepeated
  DISTRIBUTE BY visitor, `day`, if(visitor IS NULL, time_ms, 0L)
  SORT BY
    visitor ASC NULLS FIRST, `day` ASC NULLS FIRST, site ASC NULLS FIRST, time_ms ASC NULLS FIRST,
    hit_order ASC NULLS FIRST, is_pageview ASC NULLS FIRST, value_revenue ASC NULLS FIRST,
    dim_page ASC NULLS FIRST, dim_variant ASC NULLS FIRST, filter_visits_buyers ASC NULLS FIRST),
-- A visit ends at local midnight, and at a gap that is longer than the timeout.
visited AS (
  SELECT
    hitcube_visits(
      1800000L, 'first', visitor, `day`, site, time_ms, is_pageview, dim_variant, value_revenue, dim_page,
      filter_visits_buyers, folder_ms, fate, log_file, line)
    AS (
      visitor, `day`, site, time_ms, is_pageview, dim_variant, value_revenue, dim_page,
      filter_visits_buyers, folder_ms, fate, log_file, line, visit_id, visit_number, visit_duration_ms,
      visit_hits, visit_pageviews, hit_number)
  FROM sorted)
FROM visited
INSERT OVERWRITE TABLE hitcube.prepared_script PARTITION (`day`)
SELECT
  visitor, site, time_ms, is_pageview, visit_id, visit_number, visit_duration_ms, visit_hits,
  visit_pageviews, hit_number, dim_variant, filter_visits_buyers, dim_page, value_revenue, `day`
WHERE fate = 'kept'
INSERT OVERWRITE TABLE hitcube.rejected PARTITION (`day`, `hour`)
SELECT
  fate, log_file, line,
  substr(period_start(folder_ms DIV 1000, 'hour', 'UTC'), 1, 10),
  substr(period_start(folder_ms DIV 1000, 'hour', 'UTC'), 12, 2)
WHERE fate IN ('malformed', 'no usable time', 'too far from its folder', 'damaged file')
INSERT OVERWRITE TABLE hitcube.hitcube_counts
SELECT folder_ms, `day`, fate, count(*), min(time_ms), max(time_ms), min(log_file)
GROUP BY folder_ms, `day`, fate;

-- A row for each visit.
DROP VIEW IF EXISTS hitcube.visit;
CREATE VIEW hitcube.visit
TBLPROPERTIES (
  'hitcube.project' = 'shop',
  'hitcube.format' = '1',
  'hitcube.definition' = 'f8fea0793309')
AS SELECT
  `day`, visitor, site, visit_number,
  time_ms AS start_ms,
  visit_duration_ms / 1000D AS duration,
  visit_hits AS hits,
  visit_pageviews AS pageviews,
  dim_variant AS variant
FROM hitcube.prepared_script
WHERE hit_number = 1;

-- Stop if too many lines were rejected.
WITH
by_day AS (
  SELECT
    sum(line_count) AS line_count,
    sum(if(fate IN ('malformed', 'no usable time', 'too far from its folder'), line_count, 0L)) AS rejected,
    min(if(fate IN ('malformed', 'no usable time', 'too far from its folder'), concat(log_file, ' (', fate, ')'), NULL)) AS example
  FROM hitcube.hitcube_counts
  WHERE folder_ms BETWEEN 1725129000000L AND 1730399399999L
  GROUP BY period_start(folder_ms DIV 1000, 'day', 'Asia/Kolkata'))
SELECT
  hitcube_require(
    count(*) = 0,
    min(concat(rejected, ' of ', line_count, ' lines of a day were rejected, as in ', example, '. The table hitcube.rejected lists them. Mend the logs, or raise source.tolerate or, for hits too far from their folder, source.late.'))) AS rejected_lines
FROM by_day
WHERE rejected > 0BD * line_count;

-- Stop if logs have expired since they were last read.
CREATE EXTERNAL TABLE IF NOT EXISTS hitcube.prepared_days (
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
  'hitcube.project' = 'shop',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');
WITH
now AS (
  SELECT `day`, sum(line_count) AS line_count
  FROM hitcube.hitcube_counts
  WHERE `day` BETWEEN '2024-09-01' AND '2024-10-31'
  GROUP BY `day`),
earlier AS (
  SELECT `day`, line_count
  FROM hitcube.hitcube_state
  WHERE `day` BETWEEN '2024-09-01' AND '2024-10-31'
  UNION ALL
  SELECT `day`, count(*) AS line_count
  FROM hitcube.prepared_days
  WHERE `day` BETWEEN '2024-09-01' AND '2024-10-31'
  GROUP BY `day`)
SELECT
  hitcube_require(
    count(*) = 0,
    concat('The logs of ', min(e.`day`), ' have fewer lines than before, and stored periods are not replaced from fewer logs. Use reportgen run, whose prepared days outlive the logs, or compile with \055-rebuild.')) AS lost_logs
FROM earlier e
LEFT JOIN now n ON n.`day` = e.`day`
WHERE coalesce(n.line_count, 0L) < e.line_count;
INSERT OVERWRITE TABLE hitcube.hitcube_state
SELECT `day`, sum(line_count) AS line_count
FROM hitcube.hitcube_counts
WHERE `day` BETWEEN '2024-09-01' AND '2024-10-31'
GROUP BY `day`
UNION ALL
SELECT `day`, line_count
FROM hitcube.hitcube_state
WHERE NOT (`day` BETWEEN '2024-09-01' AND '2024-10-31');

-- How far the logs go, which decides whether a period is complete.
DROP TABLE IF EXISTS hitcube.hitcube_coverage;
CREATE TEMPORARY TABLE hitcube.hitcube_coverage STORED AS ORC AS
WITH
-- A folder that was not read still shows that the logs go that far.
times AS (
  SELECT first_ms, last_ms
  FROM hitcube.hitcube_counts
  WHERE `day` IS NOT NULL
  UNION ALL
  SELECT first_ends + 3600000L AS first_ms, last_starts AS last_ms
  FROM hitcube.hitcube_listing)
SELECT
  period_start(min(first_ms) DIV 1000, 'day', 'Asia/Kolkata') AS hitcube_first_day,
  max(last_ms) AS hitcube_reach
FROM times;
ALTER TABLE hitcube.hitcube_state SET TBLPROPERTIES ('hitcube.script.ran' = 'true');

-- The report buyers.
CREATE EXTERNAL TABLE IF NOT EXISTS hitcube.buyers (
  grouped_by STRING,
  variant STRING,
  visitor_type STRING,
  visitors BIGINT,
  pages BIGINT,
  order_value DOUBLE,
  complete BOOLEAN)
PARTITIONED BY (grain STRING, period STRING)
STORED AS ORC
TBLPROPERTIES (
  'hitcube.project' = 'shop',
  'hitcube.format' = '1',
  'external.table.purge' = 'true',
  'orc.compress' = 'SNAPPY',
  'orc.compress.size' = '32768');

-- The visits with which visitors came back.
DROP TABLE IF EXISTS hitcube.hitcube_comebacks;
CREATE TEMPORARY TABLE hitcube.hitcube_comebacks STORED AS ORC AS
WITH
-- The first visit of each day that a visitor came to a site.
first_visits AS (
  SELECT
    visitor, visit_id,
    visit_id DIV 1000000000 - lag(visit_id DIV 1000000000) OVER (PARTITION BY visitor, site ORDER BY visit_id) AS days_away
  FROM hitcube.prepared_script
  WHERE `day` BETWEEN '2024-09-01' AND '2024-10-31'
    AND visit_number = 1 AND hit_number = 1)
SELECT visitor, visit_id
FROM first_visits
WHERE days_away <= 30;

-- Its rows.
DROP TABLE IF EXISTS hitcube.hitcube_staged;
CREATE TEMPORARY TABLE hitcube.hitcube_staged STORED AS ORC AS
WITH
prepared AS (
  SELECT *
  FROM hitcube.prepared_script
  WHERE `day` BETWEEN '2024-10-01' AND '2024-10-31'),
typed AS (
  SELECT
    h.*,
    CASE
      WHEN h.visit_number > 1 OR c.visit_id IS NOT NULL THEN 'returning'
      WHEN h.visit_number = 1 THEN 'new'
    END AS visitor_type
  FROM prepared h
  LEFT JOIN hitcube.hitcube_comebacks c ON c.visitor = h.visitor AND c.visit_id = h.visit_id),
-- Whole visits are kept for one such hit.
matches AS (
  SELECT visitor, visit_id
  FROM typed
  WHERE filter_visits_buyers),
matched AS (
  SELECT h.*
  FROM typed h
  LEFT SEMI JOIN matches m ON m.visitor = h.visitor AND m.visit_id = h.visit_id),
hits AS (
  SELECT
    time_ms, visitor, dim_variant,
    visitor_type AS dim_visitor_type,
    dim_page AS value_pages,
    value_revenue,
    filter_visits_buyers AS where_revenue,
    filter_visits_buyers AS where_orders
  FROM matched),
-- A shuffle costs by the row, so neighbouring hits of a visitor travel as one.
packed AS (
  SELECT
    hitcube_pack(
      visitor, 0L, 0L, time_ms, dim_variant, dim_visitor_type,
      if(where_revenue, value_revenue, NULL),
      where_orders)
    AS (
      visitor, visit_id, hit_number, time_ms, dim_variant, dim_visitor_type, sum_revenue, n_orders, parcel)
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
      visitor, visit_id, hit_number, time_ms, dim_variant, dim_visitor_type, sum_revenue, n_orders, parcel)
    AS (
      visitor, visit_in_task, hit_number, time_ms, dim_variant, dim_visitor_type, sum_revenue, n_orders)
  FROM sorted),
tally AS (
  SELECT
    hitcube_tally(
      'Asia/Kolkata sunday: hour 2024-10-27/2024-10-27, month 2024-10-01/2024-10-31, total 2024-10-27/2024-10-27',
      'variant, visitor_type: (variant) ()',
      visitor, NULL, time_ms, dim_variant, dim_visitor_type,
      'distinct', TRUE,
      'sum', sum_revenue,
      'hits', n_orders)
    AS (
      grain, period, starts, ends, grouped_by, dim_variant, dim_visitor_type, n_visitors, sum_revenue,
      n_orders)
  FROM by_visitor),
values_pages AS (
  SELECT time_ms, dim_variant, dim_visitor_type, value_pages AS counted
  FROM hits
  WHERE value_pages IS NOT NULL
  DISTRIBUTE BY counted
  SORT BY counted),
tally_of_pages AS (
  SELECT
    hitcube_tally(
      'Asia/Kolkata sunday: hour 2024-10-27/2024-10-27, month 2024-10-01/2024-10-31, total 2024-10-27/2024-10-27',
      'variant, visitor_type: (variant) ()',
      counted, NULL, time_ms, dim_variant, dim_visitor_type,
      'distinct', TRUE)
    AS (grain, period, starts, ends, grouped_by, dim_variant, dim_visitor_type, n_pages)
  FROM values_pages),
partials AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_variant, dim_visitor_type, n_visitors, sum_revenue,
    n_orders,
    CAST(NULL AS BIGINT) AS n_pages
  FROM tally
  UNION ALL
  SELECT
    grain, period, starts, ends, grouped_by, dim_variant, dim_visitor_type,
    CAST(NULL AS BIGINT) AS n_visitors,
    CAST(NULL AS DECIMAL(38,6)) AS sum_revenue,
    CAST(NULL AS BIGINT) AS n_orders,
    n_pages
  FROM tally_of_pages),
cells AS (
  SELECT
    grain, period, starts, ends, grouped_by, dim_variant, dim_visitor_type,
    sum(n_visitors) AS n_visitors,
    sum(sum_revenue) AS sum_revenue,
    sum(n_orders) AS n_orders,
    sum(n_pages) AS n_pages
  FROM partials
  GROUP BY grain, period, starts, ends, grouped_by, dim_variant, dim_visitor_type),
measured AS (
  SELECT
    grain, period,
    starts AS hitcube_starts,
    ends AS hitcube_ends,
    dim_variant AS variant,
    dim_visitor_type AS visitor_type,
    grouped_by,
    n_visitors AS visitors,
    coalesce(n_pages, 0L) AS pages,
    hitcube_ratio(sum_revenue, n_orders) AS order_value
  FROM cells),
finished AS (
  SELECT
    grouped_by, variant, visitor_type, visitors, pages, order_value,
    period >= hitcube_first_day AND hitcube_ends <= hitcube_reach AS complete,
    grain, period
  FROM measured
  CROSS JOIN hitcube.hitcube_coverage)
SELECT * FROM finished;

-- An overwrite alone would keep a period that has no rows any more.
ALTER TABLE hitcube.buyers DROP IF EXISTS
  PARTITION (grain = 'hour', period >= '2024-10-27', period < '2024-10-28'),
  PARTITION (grain = 'month', period >= '2024-10-01', period < '2024-11-01'),
  PARTITION (grain = 'total');
SET hive.optimize.sort.dynamic.partition=false;
SET hive.optimize.sort.dynamic.partition.threshold=-1;
INSERT OVERWRITE TABLE hitcube.buyers PARTITION (grain, period)
SELECT *
FROM hitcube.hitcube_staged
DISTRIBUTE BY grain, period
SORT BY
  grain ASC NULLS FIRST, period ASC NULLS FIRST, grouped_by ASC NULLS FIRST, variant ASC NULLS FIRST,
  visitor_type ASC NULLS FIRST;
