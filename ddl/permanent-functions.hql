-- Registers hitcube's functions in the current database for every session, in place of any earlier version:
--   beeline -u jdbc:hive2://HOST:10000/DATABASE --hivevar jar=hdfs:///apps/hitcube/hitcube-hive.jar -f permanent-functions.hql
-- Temporary functions of the same names go first, because Hive's DROP FUNCTION fails beside them.

DROP TEMPORARY FUNCTION IF EXISTS url_param;
DROP FUNCTION IF EXISTS url_param;
CREATE FUNCTION url_param AS 'dev.hitcube.udf.UrlParamUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS url_params;
DROP FUNCTION IF EXISTS url_params;
CREATE FUNCTION url_params AS 'dev.hitcube.udf.UrlParamsUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS url_host;
DROP FUNCTION IF EXISTS url_host;
CREATE FUNCTION url_host AS 'dev.hitcube.udf.UrlHostUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS url_path;
DROP FUNCTION IF EXISTS url_path;
CREATE FUNCTION url_path AS 'dev.hitcube.udf.UrlPathUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS url_domain;
DROP FUNCTION IF EXISTS url_domain;
CREATE FUNCTION url_domain AS 'dev.hitcube.udf.UrlDomainUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS client_ip;
DROP FUNCTION IF EXISTS client_ip;
CREATE FUNCTION client_ip AS 'dev.hitcube.udf.ClientIpUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS geoip;
DROP FUNCTION IF EXISTS geoip;
CREATE FUNCTION geoip AS 'dev.hitcube.udf.GeoIpUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS categorize;
DROP FUNCTION IF EXISTS categorize;
CREATE FUNCTION categorize AS 'dev.hitcube.udf.CategorizeUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS lookup;
DROP FUNCTION IF EXISTS lookup;
CREATE FUNCTION lookup AS 'dev.hitcube.udf.LookupUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS user_agent;
DROP FUNCTION IF EXISTS user_agent;
CREATE FUNCTION user_agent AS 'dev.hitcube.udf.UserAgentUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS traffic_source;
DROP FUNCTION IF EXISTS traffic_source;
CREATE FUNCTION traffic_source AS 'dev.hitcube.udf.TrafficSourceUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS period_start;
DROP FUNCTION IF EXISTS period_start;
CREATE FUNCTION period_start AS 'dev.hitcube.udf.PeriodStartUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS epoch_millis;
DROP FUNCTION IF EXISTS epoch_millis;
CREATE FUNCTION epoch_millis AS 'dev.hitcube.udf.EpochMillisUdf' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS funnel;
DROP FUNCTION IF EXISTS funnel;
CREATE FUNCTION funnel AS 'dev.hitcube.udf.visit.FunnelFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_visits;
DROP FUNCTION IF EXISTS hitcube_visits;
CREATE FUNCTION hitcube_visits AS 'dev.hitcube.udf.visit.VisitsFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_pack;
DROP FUNCTION IF EXISTS hitcube_pack;
CREATE FUNCTION hitcube_pack AS 'dev.hitcube.udf.visit.PackFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_unpack;
DROP FUNCTION IF EXISTS hitcube_unpack;
CREATE FUNCTION hitcube_unpack AS 'dev.hitcube.udf.visit.UnpackFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_tally;
DROP FUNCTION IF EXISTS hitcube_tally;
CREATE FUNCTION hitcube_tally AS 'dev.hitcube.udf.visit.TallyFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_path;
DROP FUNCTION IF EXISTS hitcube_path;
CREATE FUNCTION hitcube_path AS 'dev.hitcube.udf.visit.PathFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_cohorts;
DROP FUNCTION IF EXISTS hitcube_cohorts;
CREATE FUNCTION hitcube_cohorts AS 'dev.hitcube.udf.visit.CohortsFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_ratio;
DROP FUNCTION IF EXISTS hitcube_ratio;
CREATE FUNCTION hitcube_ratio AS 'dev.hitcube.udf.visit.RatioFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_claim;
DROP FUNCTION IF EXISTS hitcube_claim;
CREATE FUNCTION hitcube_claim AS 'dev.hitcube.udf.catalog.ClaimFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_folders;
DROP FUNCTION IF EXISTS hitcube_folders;
CREATE FUNCTION hitcube_folders AS 'dev.hitcube.udf.catalog.FoldersFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_folder;
DROP FUNCTION IF EXISTS hitcube_folder;
CREATE FUNCTION hitcube_folder AS 'dev.hitcube.udf.catalog.FolderTimeFunction' USING JAR '${hivevar:jar}';

DROP TEMPORARY FUNCTION IF EXISTS hitcube_require;
DROP FUNCTION IF EXISTS hitcube_require;
CREATE FUNCTION hitcube_require AS 'dev.hitcube.udf.catalog.RequireFunction' USING JAR '${hivevar:jar}';
