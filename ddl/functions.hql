-- Registers hitcube's functions for this session. Add the jar first:
--   ADD JAR hdfs:///apps/hitcube/hitcube-hive.jar
-- To register them once for every session, run permanent-functions.hql instead.
CREATE TEMPORARY FUNCTION url_param AS 'dev.hitcube.udf.UrlParamUdf';
CREATE TEMPORARY FUNCTION url_params AS 'dev.hitcube.udf.UrlParamsUdf';
CREATE TEMPORARY FUNCTION url_host AS 'dev.hitcube.udf.UrlHostUdf';
CREATE TEMPORARY FUNCTION url_path AS 'dev.hitcube.udf.UrlPathUdf';
CREATE TEMPORARY FUNCTION url_domain AS 'dev.hitcube.udf.UrlDomainUdf';
CREATE TEMPORARY FUNCTION client_ip AS 'dev.hitcube.udf.ClientIpUdf';
CREATE TEMPORARY FUNCTION geoip AS 'dev.hitcube.udf.GeoIpUdf';
CREATE TEMPORARY FUNCTION categorize AS 'dev.hitcube.udf.CategorizeUdf';
CREATE TEMPORARY FUNCTION lookup AS 'dev.hitcube.udf.LookupUdf';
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
CREATE TEMPORARY FUNCTION hitcube_ratio AS 'dev.hitcube.udf.visit.RatioFunction';
CREATE TEMPORARY FUNCTION hitcube_claim AS 'dev.hitcube.udf.catalog.ClaimFunction';
CREATE TEMPORARY FUNCTION hitcube_folders AS 'dev.hitcube.udf.catalog.FoldersFunction';
CREATE TEMPORARY FUNCTION hitcube_folder AS 'dev.hitcube.udf.catalog.FolderTimeFunction';
CREATE TEMPORARY FUNCTION hitcube_require AS 'dev.hitcube.udf.catalog.RequireFunction';
